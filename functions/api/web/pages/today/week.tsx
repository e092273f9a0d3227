import type { FC } from "hono/jsx";
import type { Athlete } from "../../../../../shared/domain/athlete/athlete.ts";
import type { LocalDate } from "../../../../../shared/domain/calendar.ts";
import { sportOf } from "../../../../../shared/domain/coaching/plan/days.ts";
import type { PlanReport } from "../../../../../shared/domain/coaching/reports.ts";
import { runKmOf } from "../../../../../shared/domain/coaching/review/weeks.ts";
import type { LoadDay } from "../../../../../shared/domain/load/training.ts";
import { sum } from "../../../../../shared/domain/numbers.ts";
import { useFrame } from "../../frame/context.ts";
import { Card } from "../../parts/blocks.tsx";
import { Icon, iconOf } from "../../parts/icon.tsx";

interface WeekProps {
  athlete: Athlete;
  plan: PlanReport;
  /** The week's training so far. */
  trained: LoadDay[];
  today: LocalDate;
}

/** A day shows what was done on it, and until then what is planned. */
const Days: FC<WeekProps> = ({ plan, trained, today }) => {
  const { web, common, email } = useFrame().say;
  return (
    <ol class="strip">
      {plan.days.map(({ date, title, items: [planned] }, index) => {
        const done = trained.find((day) => day.date === date)?.entries.map(({ sport }) => sport) ?? [];
        const sport = done[0] ?? (planned && sportOf(planned));
        const label = done.length > 0 ? web.plan.done(done.map((each) => common.sports[each]).join(", ")) : title;
        const look = done.length > 0 ? "done" : planned ? "planned" : "rest";
        return (
          <li aria-current={date === today ? "date" : undefined}>
            {email.shortWeekdays[index]}
            <span class={look} role="img" aria-label={label} title={label}>
              {sport && <Icon name={iconOf(sport)} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
};

export const ThisWeek: FC<WeekProps & { namesToday: boolean }> = (week) => {
  const { web, common } = useFrame().say;
  const { athlete, plan, trained, today, namesToday } = week;
  const km = sum(trained.flatMap(({ entries }) => entries.map(runKmOf)));
  const planned = plan.days.find(({ date }) => date === today);
  const distance = (each: number): string => common.distance(each, athlete.distanceUnit);
  return (
    <Card>
      <div class="titled">
        <h2>{web.today.week}</h2>
        <a href="/plan">{web.today.wholePlan}</a>
      </div>
      <Days {...week} />
      {namesToday && planned && <p class="small">{web.today.planned(planned.description)}</p>}
      {plan.totalKm > 0 && (
        <label class="meter muted small">
          <progress value={km} max={plan.totalKm} />
          {web.today.ran(distance(km), distance(plan.totalKm))}
        </label>
      )}
    </Card>
  );
};
