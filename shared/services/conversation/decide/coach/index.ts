import type { LocalDate } from "../../../../domain/calendar.ts";
import { earlierOf } from "../../../../domain/calendar.ts";
import type { StoredDictation } from "../../../../domain/conversation/dictation.ts";
import type { Meaning } from "../../../../domain/speech/intent.ts";
import type { Query } from "../../../../domain/speech/query.ts";
import { understandFeedback } from "../../../../domain/speech/talk/feedback/read.ts";
import { understand } from "../../../../domain/speech/understand.ts";
import { refuseQuestion } from "../../../changes/rights.ts";
import { feedbackContextOf } from "../../../learning/desk.ts";
import { orRefusal } from "../../../refusal.ts";
import { actOn } from "../act.ts";
import { type Outcome, onlySaid } from "../outcome.ts";
import { withinRights } from "../own-edits.ts";
import { type Scene, sceneOf } from "../scene.ts";
import { surroundingsOf } from "../speech-context.ts";
import type { World } from "../world.ts";
import { aboutPatterns, aboutPlan, aboutRecovery, aboutReview } from "./advice.ts";
import { aboutDay } from "./day.ts";
import { aboutGoal, runningRecordsOf, takeGoal } from "./goal.ts";
import { takeProgramme } from "./programme.ts";
import { takeFeedback, takeReviewCommand } from "./proposals.ts";
import { aboutLift, aboutPast, aboutTotals } from "./recall.ts";
import { reverted } from "./revert.ts";
import { takeBreak, takeConstraint, takeHrv, takeMove, takeRating, takeSymptom } from "./statements.ts";
import { dayOf } from "./training.ts";

// Decides all that is said to the coach, and not to the log.

type Order = Exclude<
  Meaning,
  { kind: "workout" | "skip" | "note" | "correction" | "answer" | "finish" | "undo" | "talk" }
>;

function answerTo(world: World, scene: Scene, today: LocalDate, query: Query): Outcome {
  refuseQuestion(world.actor, query.topic, earlierOf(today, ("date" in query && query.date) || today));
  switch (query.topic) {
    case "recovery":
      return aboutRecovery(world, scene, today, query);
    case "today":
      return aboutDay(world, scene, today, query);
    case "plan":
      return aboutPlan(world, scene, today, query);
    case "review":
      return aboutReview(world, scene, today, query);
    case "patterns":
      return aboutPatterns(world, scene, today);
    case "goal":
      return aboutGoal(world, scene, today, query);
    case "totals":
      return aboutTotals(world, scene, today, query);
    case "lift":
      return aboutLift(world, scene, today, query);
    case "day":
      return aboutPast(world, scene, today, query);
  }
}

function decided(world: World, dictation: StoredDictation, scene: Scene, order: Order): Outcome {
  const { logging } = scene.voice.say;
  const date = dictation.date ?? dictation.today;
  if (order.kind === "question" && (order.about || !scene.isOwn))
    return onlySaid(scene, logging.historyIsPrivate(order.about ?? scene.athlete.name));
  if (!scene.isOwn && !(order.kind === "symptom" && order.state === "present"))
    return onlySaid(scene, logging.onlyTheyCanSay(scene.athlete.name));
  switch (order.kind) {
    case "question":
      return answerTo(world, scene, date, order.query);
    case "symptom":
      return takeSymptom(world, scene, dictation.today, order);
    case "break":
      return takeBreak(world, scene, date, order);
    case "move":
    case "swap":
      return takeMove(world, scene, date, order);
    case "goal":
      return takeGoal(world, scene, dictation.today, order.command);
    case "constraint":
      return takeConstraint(world, scene, dictation.today, order);
    case "programme":
      return takeProgramme(world, scene, dictation.today, order);
    case "hrv":
      return takeHrv(world, scene, dictation.today, order);
    case "rating":
      return takeRating(world, scene, date, order);
    case "feedback":
      return takeFeedback(world, scene, dictation, order.feedback);
    case "proposal":
      return takeReviewCommand(world, scene, order.command);
  }
}

const outcomeOf = (world: World, dictation: StoredDictation, scene: Scene, order: Order): Outcome =>
  orRefusal(
    scene.voice.say,
    () => withinRights(world, decided(world, dictation, scene, order)),
    (line) => onlySaid(scene, line),
  );

/** Words that are known to be addressed to the coach: feedback, or a command such as "approve 3". */
function hearFeedback(world: World): Outcome[] {
  const { said, speaker } = world;
  const scene = sceneOf(world, speaker.id, said.today);
  const heard = { scene, background: world.background(speaker.id, said.today) };
  const signs = understand(said.words, surroundingsOf(world, scene, heard.background)).intents.filter(
    ({ kind }) => kind === "symptom",
  );
  return actOn(world, said, heard, [...signs, understandFeedback(said.words, feedbackContextOf(world.desk()))]);
}

export interface Coach {
  outcomeOf: typeof outcomeOf;
  hearFeedback: typeof hearFeedback;
  reverted: typeof reverted;
  dayOf: typeof dayOf;
  runningRecordsOf: typeof runningRecordsOf;
}

export const COACH: Coach = { outcomeOf, hearFeedback, reverted, dayOf, runningRecordsOf };
