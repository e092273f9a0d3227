import { toInstant } from "../../domain/calendar.ts";
import { clipped, type Friction, type FrictionEvent } from "../../domain/learning/friction.ts";
import { stableId } from "../../platform/ids.ts";

/** `id` names the occasion, so that a repeated step is one piece of evidence. */
export const eventAt = (nowMs: number, id: string, friction: Friction): FrictionEvent => ({
  id: stableId(friction.kind, id),
  at: toInstant(nowMs),
  friction: clipped(friction),
});
