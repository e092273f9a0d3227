import * as z from "zod";
import { dateSchema } from "../calendar.ts";
import { weightUnitSchema } from "../units.ts";

/** What the other services tell the learning loop as it happens. `text` is always the athlete's own words. */
export const frictionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("feedback"), text: z.string() }),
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
  z.object({ kind: z.literal("undo"), text: z.string() }),
  z.object({ kind: z.literal("assumption_overridden"), assumed: z.string(), chosen: z.string() }),
  z.object({ kind: z.literal("name_explained"), name: z.string(), exerciseId: z.string(), ambiguous: z.boolean() }),
  z.object({ kind: z.literal("import_failed"), filename: z.string().nullable(), cause: z.string() }),
  /** A file from a known app whose columns are no longer the known ones. */
  z.object({ kind: z.literal("unknown_layout"), app: z.string(), header: z.string() }),
  z.object({ kind: z.literal("channel_failed"), channelId: z.string(), cause: z.string() }),
  z.object({ kind: z.literal("sync_failed"), cause: z.string() }),
  z.object({ kind: z.literal("strava_outdated"), cause: z.enum(["deprecated_address", "missing_scope"]) }),
  z.object({ kind: z.literal("finding"), label: z.string(), values: z.array(z.number()), date: dateSchema }),
  /** A plan held back a progression because the athlete has to agree to it first. */
  z.object({ kind: z.literal("progression_held"), km: z.number() }),
]);
export type Friction = z.infer<typeof frictionSchema>;
