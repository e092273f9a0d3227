import type { FC } from "hono/jsx";
import type { JsonSchema } from "../../http/openapi.ts";
import { schemasIn } from "../../http/openapi.ts";
import { useFrame } from "../frame/context.ts";
import { Marked } from "../parts/blocks.tsx";

const choicesOf = (schema: JsonSchema): JsonSchema[] => schemasIn(schema.anyOf ?? schema.oneOf);

function boundsOf({ minimum, maximum, exclusiveMinimum, maxLength }: JsonSchema): string {
  const stated = (sign: string, limit: unknown): string[] =>
    typeof limit === "number" && Math.abs(limit) < Number.MAX_SAFE_INTEGER ? [`${sign} ${limit}`] : [];
  const bounds = [stated(">", exclusiveMinimum), stated("≥", minimum), stated("≤", maximum ?? maxLength)].flat();
  return bounds.length > 0 ? ` (${bounds.join(", ")})` : "";
}

/** In a notation close to TypeScript's: `"kg" | "lb"`, `date`, `object[]`. */
function typeOf(schema: JsonSchema): string {
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (choicesOf(schema).length > 0) return [...new Set(choicesOf(schema).map(typeOf))].join(" | ");
  const [item] = schemasIn(schema.items);
  if (item) return typeOf(item).includes(" ") ? `(${typeOf(item)})[]` : `${typeOf(item)}[]`;
  return [schema.format ?? schema.type ?? "any"].flat().join(" | ") + boundsOf(schema);
}

/** The objects whose fields a value may have, through lists and choices. */
const objectsIn = (schema: JsonSchema): JsonSchema[] =>
  schema.properties ? [schema] : [...choicesOf(schema), ...schemasIn(schema.items)].flatMap(objectsIn);

export const Property: FC<{ name: string; schema: JsonSchema; required: boolean }> = ({ name, schema, required }) => (
  <li>
    <code>{required ? name : `${name}?`}</code>{" "}
    <span class="muted">
      {typeOf(schema)}
      {schema.default !== undefined && ` = ${JSON.stringify(schema.default)}`}
    </span>
    <p lang="en">
      <Marked text={schema.description ?? ""} />
    </p>
    <Fields schema={schema} />
  </li>
);

export const Fields: FC<{ schema: JsonSchema }> = ({ schema }) => (
  <>
    {objectsIn(schema).map(({ properties = {}, required = [] }, index) => (
      <>
        {index > 0 && <p class="muted small">{useFrame().say.web.reference.or}</p>}
        <ul class="schema">
          {Object.entries(properties).map(
            ([name, property]) =>
              typeof property === "object" && (
                <Property name={name} schema={property} required={required.includes(name)} />
              ),
          )}
        </ul>
      </>
    ))}
  </>
);
