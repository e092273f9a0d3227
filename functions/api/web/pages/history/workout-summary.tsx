import type { FC } from "hono/jsx";
import type { LiftHistory } from "../../../../../shared/domain/lifting/history.ts";
import { type Workout, workingSets } from "../../../../../shared/domain/lifting/workout.ts";
import { writeSets } from "../../../../../shared/domain/speech/workout/write.ts";
import { cardioLine } from "../../../../../shared/messages/logging/spoken.ts";
import type { Voice } from "../../../../../shared/messages/logging/voice.ts";
import { useFrame } from "../../frame/context.ts";
import { Card, type Figure, Figures, Row } from "../../parts/blocks.tsx";

interface SummaryProps {
  voice: Voice;
  /** As it is shown: in the athlete's language and units. */
  workout: Workout;
  /** Of the workout's day. */
  lifts: LiftHistory[];
}

const Exercises: FC<SummaryProps> = ({ voice: { unit: units, language }, workout, lifts }) => {
  const { web, common } = useFrame().say;
  return (
    <>
      {workout.exercises.map(({ exerciseId, name, sets, miss, note }, index) => {
        const lift = lifts.find((each) => each.exerciseId === exerciseId);
        // A workout may hold an exercise twice, and each time is a performance of its own.
        const turn = workout.exercises.slice(0, index).filter((each) => each.exerciseId === exerciseId).length;
        const performance = lift?.performances.filter(({ workoutId }) => workoutId === workout.id)[turn];
        const facts = [
          writeSets(sets, units, language),
          performance?.e1rm && `${web.trends.lifts.series} ${common.weight(performance.e1rm, units)}`,
          miss && web.history.missed,
          note,
        ];
        return (
          <Row title={name} detail={facts.filter(Boolean).join(" · ")}>
            {Boolean(performance?.records.length) && <span class="badge warn">{web.trends.lifts.record}</span>}
          </Row>
        );
      })}
    </>
  );
};

export const WorkoutSummary: FC<SummaryProps> = (props) => {
  const { web, common } = useFrame().say;
  const { exercises, cardio, notes, durationMin, feel, rpe } = props.workout;
  const sets = exercises.flatMap(workingSets).length;
  const labels = web.history.figures;
  const figures: Figure[] = [
    [labels.sets, sets > 0 ? String(sets) : null],
    [labels.time, durationMin ? common.minutes(durationMin) : null],
    [labels.feel, feel ? `${common.number(feel)}/5` : null],
    [labels.effort, rpe ? `${common.number(rpe)}/10` : null],
  ];
  return (
    <Card>
      {figures.some(([, value]) => value !== null) && <Figures figures={figures} />}
      <ul class="rows">
        <Exercises {...props} />
        {cardio.map((entry) => (
          <Row title={cardioLine(props.voice, entry)} />
        ))}
      </ul>
      {notes.map((note) => (
        <blockquote>{note}</blockquote>
      ))}
    </Card>
  );
};
