import type { FC } from "hono/jsx";
import type { Athlete } from "../../../../../shared/domain/athlete/athlete.ts";
import { writeSets } from "../../../../../shared/domain/speech/workout/write.ts";
import type { NextWorkout } from "../../../../../shared/services/workouts/next-workout.ts";
import { useFrame } from "../../frame/context.ts";
import { Card, Lines, Row } from "../../parts/blocks.tsx";

export const NextLifts: FC<{ athlete: Athlete; next: NextWorkout }> = ({ athlete: { units, language }, next }) => {
  const { web, email } = useFrame().say;
  if (next.name === null || next.doneToday) return null;
  return (
    <Card title={web.today.nextLifts(next.name)}>
      <Lines muted lines={next.reminders} />
      <ul class="rows">
        {next.exercises.map(({ line, last }) => (
          <Row
            title={line}
            detail={last && web.today.lastTime(email.shortDate(last.date), writeSets(last.sets, units, language))}
          />
        ))}
      </ul>
    </Card>
  );
};
