import type { Named } from "../../../logging/questions.ts";
import type { Heard } from "../../heard.ts";
import type { Meaning } from "../../intent.ts";
import { hasA, isA, without } from "../../words/lookup.ts";
import { isCalled } from "../addressee.ts";
import type { Clause } from "../clauses.ts";
import { named, todayOf } from "../several/groups.ts";
import { sportIn } from "../sports.ts";
import { queryIn } from "./topics.ts";

/** The Vera of "what did Vera squat?", and not of "what did I squat with Vera?" */
function housemateAskedOf(words: Clause, housemates: readonly Named[]): string | undefined {
  const isOfSpeaker = hasA(without(words, "toSpeaker"), "speaker");
  return isOfSpeaker ? undefined : housemates.find(({ name }) => words.some((word) => isCalled(name, word)))?.name;
}

/** `setting` is what was said before it, which may name what it asks about: "bench 85 for 4, is that a record?" */
export function questionIn(heard: Heard, spoken: Clause, setting: Clause, isSettingTraining: boolean): Meaning {
  const words = named(heard, spoken);
  const told = named(heard, setting);
  const subject = told.filter((word) => !!word.lifts || (isA(word, "modality") && !sportIn(words)));
  const own = queryIn(words, todayOf(heard));
  const needsSubject =
    !words.some(({ lifts }) => lifts) &&
    (!own ||
      own.topic === "totals" ||
      (own.topic === "patterns" && !hasA(words, "ofPatterns")) ||
      hasA(words, "pointsAtLift"));
  const isLiftLost = own?.topic === "totals" && subject.some(({ lifts }) => lifts);
  const wider =
    needsSubject && !isLiftLost && (!isSettingTraining || own || hasA(words, "ofBest", "ofTrend", "latestOne"))
      ? queryIn([...(isSettingTraining ? subject.slice(-1) : told), ...words], todayOf(heard))
      : undefined;
  const query = wider ?? own;
  const about = housemateAskedOf(words, heard.context.people.slice(1));
  return query ? { kind: "question", query, about } : { kind: "talk", talk: "question" };
}
