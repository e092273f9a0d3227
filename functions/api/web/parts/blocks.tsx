import type { Child, FC, PropsWithChildren } from "hono/jsx";
import { type LocalDate, WEEKDAYS, weekdayOf } from "../../../../shared/domain/calendar.ts";
import type { Section } from "../../../../shared/domain/coaching/reports.ts";
import { useFrame } from "../frame/context.ts";
import { Icon, type IconName } from "./icon.tsx";

export const Card: FC<PropsWithChildren<{ title?: string; tone?: string; worksOffline?: boolean }>> = ({
  title,
  tone,
  worksOffline,
  children,
}) => (
  <section class={tone ? `card ${tone}` : "card"} data-offline={worksOffline ? "" : undefined}>
    {title && <h2>{title}</h2>}
    {children}
  </section>
);

export const Lines: FC<{ lines: readonly string[]; muted?: boolean }> = ({ lines, muted }) => (
  <>
    {lines.map((line) => (
      <p class={muted ? "muted small" : undefined}>{line}</p>
    ))}
  </>
);

export const linesOf = ({ sections }: { sections: Section[] }, ...ids: Section["id"][]): string[] =>
  sections.filter(({ id }) => ids.includes(id)).flatMap(({ lines }) => lines);

/** Folded away until it is wanted. */
export const More: FC<PropsWithChildren<{ label: string; open?: boolean }>> = ({ label, open, children }) => (
  <details open={open}>
    <summary>{label}</summary>
    <div class="stack">{children}</div>
  </details>
);

/** The script reveals the button. */
export const Copyable: FC<{ text: string }> = ({ text }) => {
  const { web } = useFrame().say;
  return (
    <div class="copyable">
      <code>{text}</code>
      <button type="button" class="quiet" data-copied={web.copied} hidden>
        {web.copy}
      </button>
    </div>
  );
};

/** One without a value is left out. */
export type Figure = readonly [label: string, value: string | null];

/** Sets the units of a value such as "1 h 20 min" smaller than its numbers. */
export const Quantity: FC<{ text: string }> = ({ text }) => (
  <>{text.split(/( [^\d]+)/).map((part, index) => (index % 2 === 1 ? <small>{part}</small> : part))}</>
);

export const Figures: FC<{ figures: readonly Figure[] }> = ({ figures }) => (
  <dl class="figures">
    {figures.map(
      ([label, value]) =>
        value !== null && (
          <div>
            <dt>{label}</dt>
            <dd>
              <Quantity text={value} />
            </dd>
          </div>
        ),
    )}
  </dl>
);

/** A weekday over its day of the month. */
export const DayTile: FC<{ date: LocalDate }> = ({ date }) => (
  <time class="day" datetime={date}>
    {useFrame().say.email.shortWeekdays[WEEKDAYS.indexOf(weekdayOf(date))]} <b>{Number(date.slice(8))}</b>
  </time>
);

interface RowProps {
  title: string;
  detail?: Child;
  icon?: IconName;
}

const RowText: FC<RowProps> = ({ title, detail, icon }) => (
  <>
    {icon && <Icon name={icon} />}
    <span class="grow">
      <strong>{title}</strong> {detail && <span class="muted small">{detail}</span>}
    </span>
  </>
);

/** An item of a `rows` list, with its buttons as children. */
export const Row: FC<PropsWithChildren<RowProps>> = ({ children, ...text }) => (
  <li class="row">
    <RowText {...text} />
    {children && <div class="buttons">{children}</div>}
  </li>
);

export const LinkRow: FC<PropsWithChildren<RowProps & { href: string }>> = ({ href, children, ...text }) => (
  <li>
    <a class="row" href={href}>
      <RowText {...text} />
      {children}
      <Icon name="next" />
    </a>
  </li>
);

/** Links of which one is the current view. */
export const Switch: FC<{ label: string; links: readonly { href: string; label: string; isCurrent: boolean }[] }> = ({
  label,
  links,
}) => (
  <nav class="switch" aria-label={label}>
    {links.map(({ href, label, isCurrent }) => (
      <a href={href} aria-current={isCurrent ? "true" : undefined}>
        {label}
      </a>
    ))}
  </nav>
);

/** For Spotter's own text, in which backticks mark code. */
export const Marked: FC<{ text: string }> = ({ text }) => (
  <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>
);

/** Links to the periods before and after the one that is shown. */
export const Pager: FC<{ label: string; earlier: string | null; later: string | null }> = ({ label, ...links }) => {
  const { web } = useFrame().say;
  const link = (side: "earlier" | "later"): Child =>
    links[side] === null ? (
      <span class="button absent" />
    ) : (
      <a class="button quiet" href={links[side]} aria-label={web[side]}>
        <Icon name={side === "earlier" ? "back" : "next"} />
      </a>
    );
  return (
    <nav class="pager" aria-label={label}>
      {link("earlier")}
      <strong>{label}</strong>
      {link("later")}
    </nav>
  );
};
