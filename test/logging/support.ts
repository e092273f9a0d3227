import { writeSets } from "../../shared/domain/speech/workout/write.ts";
import { randomId } from "../../shared/platform/ids.ts";
import { UNSCHEDULED } from "../learning/support.ts";
import type { Spotter } from "../support/spotter.ts";

/** The day on which a test's clock starts: a Monday. */
export const TODAY = "2026-06-01";
export const YESTERDAY = "2026-05-31";

export const PROGRAMME = {
  rotation: ["Upper A", "Lower A"],
  usesRpe: false,
  workouts: {
    "Upper A": ["Bench Press: 3x5 @80", "Barbell Row: 3x8 @70"],
    "Lower A": ["Back Squat: 100x5x3 @8", "Romanian Deadlift: 3x8 @80"],
  },
};

/** An athlete with the verbs of the conversation. */
export async function lifter(spotter: Spotter, profile: Record<string, unknown> = {}) {
  const me = await spotter.athlete({ ...UNSCHEDULED, ...profile });
  const day = async (date = TODAY) => (await me.list("/v1/workouts", { from: date, to: date }))[0];
  return {
    ...me,
    day,
    say: (text: string, date?: string) => me.post("/v1/log", { text, date }),
    /** As the pages and the shortcuts say it: under a key, which is new unless given. */
    keyed: (text: string, key = randomId()) => me.post("/v1/log", { text }, { "idempotency-key": key }),
    /** Says it, and says yes if it is read back. */
    async tell(text: string, date?: string) {
      const result = await me.post("/v1/log", { text, date });
      return result.question?.kind === "confirm" ? me.post(`/v1/log/${result.id}/answer`, { answer: "yes" }) : result;
    },
    /** A workout that is over, so that later sets do not simply join it. */
    finished: (text: string) => me.post("/v1/log", { text: `${text}, took 45 minutes, feel 4` }),
    answer: (asked, answer: string, questionId?: string) =>
      me.post(`/v1/log/${asked.id}/answer`, { answer, questionId }),
    plan: (name: string, lines: string[], date = TODAY) => me.put(`/v1/workouts/${date}/plan`, { name, lines }),
    /** The stored lifts of a day, as `bench-press 80x5x3`. */
    lifts: async (date = TODAY) => liftsOf(await day(date)),
  };
}

export const liftsOf = (workout): string[] =>
  (workout?.exercises ?? []).map(({ exerciseId, sets }) => `${exerciseId} ${writeSets(sets, "kg")}`);

let households = 0;

export async function household(spotter: Spotter, names = ["Sam", "Vera"], profile = {}) {
  const household = `home-${++households}`;
  const [sam, vera] = await Promise.all(names.map((name) => lifter(spotter, { name, household, ...profile })));
  return { sam, vera };
}

/** The status, and the kind of question if there is one. */
export const asks = ({ status, question }) => [status, question?.kind];
