import { createContext, type FC, type PropsWithChildren, useContext } from "hono/jsx";
import { useFrame } from "../frame/context.ts";
import { type FieldName, textIn, textsIn } from "../frame/form-input.ts";

/** The enclosing form as it was sent, when it is the one that was refused. */
const Resent = createContext<FormData | null>(null);

interface FormProps {
  action: string;
  /** Which of a list's items the form is about; its action reads it as `item`. */
  item?: string;
  multipart?: boolean;
  attributes?: Record<string, string | number | undefined>;
}

export function useRefused(action: string, item = ""): FormData | null {
  const { refused } = useFrame();
  return refused && textIn(refused, "do") === action && textIn(refused, "item") === item ? refused : null;
}

export const Form: FC<PropsWithChildren<FormProps>> = ({ action, item, multipart, attributes, children }) => (
  <form method="post" class="stack" enctype={multipart ? "multipart/form-data" : undefined} {...attributes}>
    <input type="hidden" name="csrf" value={useFrame().formToken} />
    <input type="hidden" name="do" value={action} />
    {item && <input type="hidden" name="item" value={item} />}
    <Resent.Provider value={useRefused(action, item)}>{children}</Resent.Provider>
  </form>
);

export const Hidden: FC<{ fields: Record<string, string> }> = ({ fields }) => (
  <>
    {Object.entries(fields).map(([name, value]) => (
      <input type="hidden" name={name} value={value} />
    ))}
  </>
);

type Look = "quiet" | "danger" | "strava";

export const Submit: FC<{ label: string; look?: Look; name?: string; value?: string }> = ({ label, look, ...sent }) => (
  <button type="submit" class={look} {...sent}>
    {label}
  </button>
);

/** A form that is only a button. */
export const ActionButton: FC<FormProps & { label: string; look?: Look }> = ({ label, look, ...form }) => (
  <Form {...form}>
    <Submit label={label} look={look} />
  </Form>
);

interface FieldProps {
  name: FieldName;
  /** In place of the name's own label. */
  label?: string;
  hint?: string;
}
type Value = string | number | null;

function useValues(name: string, stored: readonly string[]): readonly string[] {
  const resent = useContext(Resent);
  return resent ? textsIn(resent, name) : stored;
}

const useValue = (name: string, stored: Value | undefined, index = 0): string =>
  useValues(name, [])[index] ?? String(stored ?? "");

const Labelled: FC<PropsWithChildren<FieldProps>> = ({ name, label, hint, children }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
  <label class="field">
    <span>{label ?? useFrame().say.web.fields[name]}</span>
    {children}
    {hint && <small>{hint}</small>}
  </label>
);

interface InputProps extends FieldProps {
  value?: Value;
  /** A `number` is a text field with a numeric keypad, which takes a decimal comma in any browser. */
  type?: "text" | "number" | "date" | "time" | "url" | "email" | "password" | "search";
  /** Which of several fields of this name it is. */
  index?: number;
  placeholder?: string;
  required?: boolean;
  max?: string;
}

export const Input: FC<InputProps> = ({ name, label, hint, value, index = 0, type = "text", ...attributes }) => {
  const shown = useValue(name, value, index);
  const kind = type === "number" ? ({ type: "text", inputmode: "decimal" } as const) : { type };
  return (
    <Labelled name={name} label={label} hint={hint}>
      <input name={name} value={type === "password" ? undefined : shown} autocomplete="off" {...kind} {...attributes} />
    </Labelled>
  );
};

type TextAreaProps = Omit<InputProps, "type"> & { rows: number };

export const TextArea: FC<TextAreaProps> = ({ name, label, hint, value, index = 0, ...attributes }) => (
  <Labelled name={name} label={label} hint={hint}>
    <textarea name={name} {...attributes}>
      {useValue(name, value, index)}
    </textarea>
  </Labelled>
);

export type Options = readonly (readonly [value: string, label: string])[];

export const Select: FC<FieldProps & { options: Options; value?: Value }> = ({ options, value, ...field }) => {
  const chosen = useValue(field.name, value);
  return (
    <Labelled {...field}>
      <select name={field.name}>
        {options.map(([each, label]) => (
          <option value={each} selected={each === chosen}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
};

export const Checkbox: FC<FieldProps & { checked: boolean }> = ({ name, label, hint, checked }) => (
  <label class="check">
    <input type="checkbox" name={name} checked={useValues(name, checked ? ["on"] : []).length > 0} />
    <span>
      {label ?? useFrame().say.web.fields[name]}
      {hint && <small>{hint}</small>}
    </span>
  </label>
);

/** Any number of the options. */
export const Chips: FC<FieldProps & { options: Options; values: readonly string[] }> = ({ name, options, values }) => {
  const chosen = useValues(name, values);
  return (
    <fieldset class="field">
      <legend>{useFrame().say.web.fields[name]}</legend>
      <div class="chips">
        {options.map(([value, label]) => (
          <label>
            <input type="checkbox" name={name} value={value} checked={chosen.includes(value)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
};
