import type { LogResult } from "../../../domain/logging/result.ts";
import type { Arrival } from "../input.ts";
import { conclude, type Decision } from "./conclude.ts";
import { hear, hearAnswer } from "./hear.ts";
import type { Outcome } from "./outcome.ts";
import { asItStands, keyedRepeat } from "./repeats.ts";
import { hearSet } from "./tapped-set.ts";
import type { World } from "./world.ts";

function heard(world: World, arrival: Arrival): Outcome[] | LogResult {
  const repeated = keyedRepeat(world);
  if (repeated) return asItStands(world, repeated);
  switch (arrival.kind) {
    case "words":
      return hear(world);
    case "answer":
      return hearAnswer(world, arrival);
    case "set":
      return [hearSet(world, arrival)];
    case "feedback":
      return world.coach().hearFeedback(world);
  }
}

/** Pure: from what is stored and what was said to a reply, perhaps a question, and the changes that make the reply true. */
export function decide(world: World, arrival: Arrival): Decision {
  const outcomes = heard(world, arrival);
  return Array.isArray(outcomes) ? conclude(world, outcomes) : { result: outcomes };
}
