import * as z from "zod";
import { sportSchema } from "../activity/recording.ts";
import { dateSchema, instantSchema } from "../calendar.ts";
import { weightUnitSchema } from "../units.ts";
import { actionSchema } from "./actions.ts";

/** What the other services tell the learning loop as it happens. `text` is always the athlete's own words. */
export const frictionSchema = z.discriminatedUnion("kind", [
  /** `actions` is what it asked for as read at the time: names and "next" mean other things later. */
  z.object({ kind: z.literal("feedback"), text: z.string(), actions: z.array(actionSchema).optional() }),
  z.object({ kind: z.literal("unread_dictation"), text: z.string(), fragments: z.array(z.string()) }),
  /** Words that could not be read, followed soon by words that could. */
  z.object({ kind: z.literal("reworded"), text: z.string(), rewordedAs: z.string() }),
  z.object({
    kind: z.literal("correction"),
    text: z.string(),
    exerciseId: z.string().nullable(),
    /** Set when the correction changed the unit. */
    unit: weightUnitSchema.nullable(),
  }),
  /** `text` is the dictation that was taken back. */
  z.object({ kind: z.literal("undo"), text: z.string() }),
  /** Both are names of the programme's workouts. */
  z.object({ kind: z.literal("assumption_overridden"), assumed: z.string(), chosen: z.string() }),
  z.object({ kind: z.literal("name_explained"), name: z.string(), exerciseId: z.string(), ambiguous: z.boolean() }),
  z.object({ kind: z.literal("import_failed"), filename: z.string().nullable(), cause: z.string() }),
  /** A file from a known app whose columns are no longer the known ones. */
  z.object({ kind: z.literal("unknown_layout"), app: z.string(), header: z.string() }),
  z.object({ kind: z.literal("channel_failed"), channelId: z.string(), cause: z.string() }),
  z.object({ kind: z.literal("sync_failed"), cause: z.string() }),
  z.object({ kind: z.literal("strava_outdated"), cause: z.enum(["deprecated_address", "missing_scope"]) }),
  z.object({
    kind: z.literal("finding"),
    label: z.string(),
    values: z.array(z.number()),
    date: dateSchema,
    sport: sportSchema.optional(),
    fromStrava: z.boolean().optional(),
  }),
  /** A plan held back a progression because the athlete has to agree to it first. */
  z.object({ kind: z.literal("progression_held"), km: z.number() }),
]);
export type Friction = z.infer<typeof frictionSchema>;
export type FrictionOf<Kind extends Friction["kind"]> = Extract<Friction, { kind: Kind }>;

export const frictionEventSchema = z.object({ id: z.string(), at: instantSchema, friction: frictionSchema });
export type FrictionEvent = z.infer<typeof frictionEventSchema>;

export const FRICTION_KEEP_DAYS = 180;

const MAX_QUOTED_CHARS = 2000;
const MAX_QUOTED_FRAGMENTS = 10;

function clip(value: unknown): unknown {
  if (Array.isArray(value) && typeof value[0] === "string") return value.slice(0, MAX_QUOTED_FRAGMENTS).map(clip);
  return typeof value === "string" ? value.slice(0, MAX_QUOTED_CHARS) : value;
}

/** Short enough that a proposal can quote a dozen. The whole text stays with its dictation. */
export const clipped = (friction: Friction): Friction =>
  frictionSchema.parse(Object.fromEntries(Object.entries(friction).map(([field, value]) => [field, clip(value)])));

export const eventsOf = <Kind extends Friction["kind"]>(
  events: readonly FrictionEvent[],
  kind: Kind,
): (FrictionEvent & { friction: FrictionOf<Kind> })[] =>
  events.filter((event): event is FrictionEvent & { friction: FrictionOf<Kind> } => event.friction.kind === kind);
