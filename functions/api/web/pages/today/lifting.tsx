import type { FC } from "hono/jsx";
import { weekdayOf } from "../../../../../shared/domain/calendar.ts";
import type { Day } from "../../../../../shared/domain/coaching/day/day.ts";
import type { Prescribed } from "../../../../../shared/domain/lifting/progression/prescription.ts";
import { writeSets } from "../../../../../shared/domain/speech/workout/write.ts";
import { remarksOnLifting } from "../../../../../shared/messages/coaching/day.ts";
import type { Voice } from "../../../../../shared/messages/coaching/voice.ts";
import { remindersFor } from "../../../../../shared/messages/coaching/workouts.ts";
import { remarksOnLine } from "../../../../../shared/messages/logging/prescription.ts";
import { asReply, plannedText } from "../../../../../shared/messages/logging/voice.ts";
import { barWorkLines } from "../../../../../shared/services/coaching/day.ts";
import { useFrame } from "../../frame/context.ts";
import { Card, Lines, More, Row } from "../../parts/blocks.tsx";

type Line = Prescribed & Partial<Day["lifting"]["exercises"][number]>;

export const LiftRows: FC<{ voice: Voice; lines: readonly Line[] }> = ({ voice: { lifts, athlete }, lines }) => {
  const { web, email } = useFrame().say;
  return (
    <ul class="rows">
      {lines.map((line) => {
        const { name, sets, last } = line;
        const lastTime =
          last && web.today.lastTime(email.shortDate(last.date), writeSets(last.sets, athlete.units, athlete.language));
        const detail = asReply([[...remarksOnLine(lifts, line), lastTime].filter(Boolean).join(" ")]);
        return <Row title={sets.length > 0 ? `${name}: ${plannedText(lifts, sets)}` : line.line} detail={detail} />;
      })}
    </ul>
  );
};

/** What is left of the day's lifting, or else the workout that comes next. */
export const NextLifts: FC<{ voice: Voice; day: Day }> = ({ voice, day: { date, items, lifting } }) => {
  const { web, common } = useFrame().say;
  const begun = items.find(({ left }) => left?.length);
  const { name, plannedFor, exercises } = lifting;
  if (name === null && !begun) return null;
  const lines = begun?.left ?? exercises;
  const isDue = items.some(({ kind, status }) => kind === "strength" && status === "planned");
  const when = plannedFor && plannedFor > date ? common.weekdays[weekdayOf(plannedFor)] : undefined;
  const title = begun
    ? web.today.liftsLeft(begun.name ?? "")
    : isDue
      ? web.today.liftsToday(name ?? "")
      : web.today.nextLifts(name ?? "", when);
  const barWork = lines
    .filter(({ sets }) => sets[0]?.load)
    .flatMap((line) => barWorkLines(voice, line, ["warmups", "plates"]));
  return (
    <Card title={title}>
      {!begun && (
        <Lines
          muted
          lines={[...remindersFor(voice, name ?? undefined, exercises), ...remarksOnLifting(voice, lifting)]}
        />
      )}
      <LiftRows voice={voice} lines={lines} />
      {barWork.length > 0 && (
        <More label={web.today.barWork}>
          <Lines muted lines={barWork.map((line) => asReply([line]))} />
        </More>
      )}
    </Card>
  );
};
