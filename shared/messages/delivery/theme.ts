import { type html, raw } from "hono/html";

/** Markup in which every inserted text has been escaped. */
export type Html = ReturnType<typeof html>;

/** Light, then dark. Mail programs keep inline styles, so those are light; a class switches each one to dark. */
const COLOURS = {
  page: ["#f1f3f5", "#0f1214"],
  card: ["#ffffff", "#1a1f23"],
  text: ["#1b2227", "#e8ecef"],
  muted: ["#5d6872", "#9ba7b1"],
  line: ["#e1e5e9", "#2f373e"],
  bar: ["#c3ccd4", "#4a555f"],
  good: ["#0f766e", "#3cc9b8"],
  caution: ["#b45309", "#f5b04a"],
  stop: ["#b91c1c", "#f88a8a"],
} as const;
export type Colour = keyof typeof COLOURS;

const PROPERTIES = { ink: "color", fill: "background-color", edge: "border-color" } as const;
type Role = keyof typeof PROPERTIES;
type Paint = Partial<Record<Role, Colour>>;

const pairsOf = (paint: Paint): [Role, Colour][] => Object.entries(paint) as [Role, Colour][];

/** An element's `class` and `style`. */
export function styled(paint: Paint, css = ""): Html {
  const classes = pairsOf(paint).map(([role, colour]) => `${role}-${colour}`);
  const colours = pairsOf(paint).map(([role, colour]) => `${PROPERTIES[role]}:${COLOURS[colour][0]}`);
  return raw(`class="${classes.join(" ")}" style="${[css, ...colours].filter(Boolean).join(";")}"`);
}

const darkRules = Object.entries(PROPERTIES).flatMap(([role, property]) =>
  Object.entries(COLOURS).map(([colour, [, dark]]) => `.${role}-${colour}{${property}:${dark}!important}`),
);
export const DARK_STYLE: Html = raw(`@media (prefers-color-scheme:dark){${darkRules.join("\n")}}`);

/** The attributes of a table that only lays things out. */
export const LAYOUT: Html = raw('role="presentation" width="100%" cellpadding="0" cellspacing="0" border="0"');
