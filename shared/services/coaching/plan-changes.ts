import type { Athlete } from "../../domain/athlete/athlete.ts";
import { daysBetween, type LocalDate, mondayOf, toInstant } from "../../domain/calendar.ts";
import { breakOn } from "../../domain/coaching/breaks.ts";
import type { History } from "../../domain/coaching/history.ts";
import { sportOf } from "../../domain/coaching/plan/days.ts";
import { planOn } from "../../domain/coaching/plan/in-force.ts";
import { MAX_MOVE_DAYS, type MoveRequest, workoutsMeant } from "../../domain/coaching/plan/move-request.ts";
import { dayChoicesOf } from "../../domain/coaching/plan/moves.ts";
import type { BrokenRule, Move } from "../../domain/coaching/plan/schema.ts";
import { learnedActions } from "../../domain/learning/actions.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { type Voice, voiceFor } from "../../messages/coaching/voice.ts";
import { datedKindsOf } from "../../messages/coaching/workouts.ts";
import { addMove, putBaseStatement } from "../../store/coaching.ts";
import { changeSettings } from "../athletes/profile.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { todayOf } from "../today.ts";
import { readHistory } from "./history.ts";

export interface Moved extends Move {
  /** The rules that the week now breaks. The move is made all the same. */
  warnings: BrokenRule[];
  reply: string;
}

function moveFor(voice: Voice, history: History, request: MoveRequest, today: LocalDate): Move {
  const { from, to } = request;
  if (from && Math.abs(daysBetween(from, to)) > MAX_MOVE_DAYS) {
    throw new Refusal("invalid", (say) => say.coaching.changes.outOfReach(MAX_MOVE_DAYS));
  }
  if (breakOn(history.breaks, to)) throw new Refusal("conflict", (say) => say.coaching.changes.onBreak(to));
  const [meant, ...others] = workoutsMeant(history, request, today);
  if (!meant) throw new Refusal("conflict", (say) => say.coaching.changes.nothingToMove);
  if (others.length === 0) return { item: meant.item, from: meant.date, to };
  const choices = [meant, ...others].map(({ date, item }) => ({ date, kind: item.kind }));
  throw new Refusal("invalid", (say) => say.coaching.changes.whichWorkout(datedKindsOf(voice, choices, "or")));
}

function outcomeOf({ say }: Voice, history: History, move: Move): Moved {
  const { item, from, to } = move;
  const { kinds } = say.workouts;
  if (from === to) return { ...move, warnings: [], reply: say.changes.alreadyThere(kinds[item.kind], to) };
  const target = planOn(history, to).days.find(({ date }) => date === to);
  const displaced = (target?.items ?? [])
    .filter((each) => sportOf(each) === sportOf(item))
    .map(({ kind }) =>
      mondayOf(from) === mondayOf(to) ? say.changes.swapped(kinds[kind], from) : say.changes.replaced(kinds[kind]),
    );
  const { notes } = planOn({ ...history, moves: [...history.moves, move] }, to);
  const warnings = notes.flatMap((note) => (note.kind === "rule_broken" ? [note.rule] : []));
  const lines = [
    say.changes.moved(kinds[item.kind], from, to),
    ...displaced,
    ...warnings.map((rule) => say.plan.rules[rule]),
  ];
  return { ...move, warnings, reply: lines.join(" ") };
}

export async function moveWorkout(
  deps: Deps,
  athlete: Athlete,
  request: MoveRequest,
  { today = todayOf(deps, athlete), preview = false }: { today?: LocalDate; preview?: boolean } = {},
): Promise<Moved> {
  const latest = request.from && request.from > request.to ? request.from : request.to;
  const history = await readHistory(deps, athlete, latest);
  const voice = voiceFor({ athlete, programme: history.programme, notices: [], credit: null });
  const move = moveFor(voice, history, request, today);
  if (!preview && move.from !== move.to)
    await addMove(deps.table, athlete.id, { ...move, under: dayChoicesOf(athlete) });
  return outcomeOf(voice, history, move);
}

/** Starts the base volume afresh: from `km`, with 0 for no running, or for null from the recent weeks. */
export async function setBaseVolume(
  deps: Deps,
  athlete: Athlete,
  km: number | null,
): Promise<{ km: number | null; reply: string }> {
  await changeSettings(deps, athlete.id, { usualWeeklyKm: km });
  await putBaseStatement(deps.table, athlete.id, {
    statedAt: toInstant(deps.clock.nowMs()),
    overrulesKm: learnedActions(athlete, "base_volume").at(-1)?.km ?? null,
  });
  const { coaching, common } = messagesFor(athlete.language);
  const say = coaching.changes;
  if (km === null) return { km, reply: say.baseCleared };
  return { km, reply: km === 0 ? say.baseNone : say.baseSet(common.distance(km, athlete.distanceUnit)) };
}
