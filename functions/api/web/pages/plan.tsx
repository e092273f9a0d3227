import type { FC } from "hono/jsx";
import * as z from "zod";
import {
  addDays,
  dateSchema,
  datesIn,
  earlierOf,
  type LocalDate,
  mondayOf,
} from "../../../../shared/domain/calendar.ts";
import { itemKindSchema } from "../../../../shared/domain/coaching/plan/days.ts";
import type { PlanReport, ReviewReport } from "../../../../shared/domain/coaching/reports.ts";
import type { LoadDay } from "../../../../shared/domain/load/training.ts";
import { capitalised } from "../../../../shared/messages/coaching/voice.ts";
import { moveWorkout } from "../../../../shared/services/coaching/plan-changes.ts";
import { buildReport } from "../../../../shared/services/coaching/reports.ts";
import { readDays } from "../../../../shared/services/facts/training.ts";
import { useFrame } from "../frame/context.ts";
import { parseFields, textIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card, DayTile, Lines, LinkRow, linesOf, More, Pager } from "../parts/blocks.tsx";
import { Form, Select, Submit, useRefused } from "../parts/form.tsx";
import { Icon } from "../parts/icon.tsx";

const moveSchema = z.object({ from: dateSchema, kind: itemKindSchema, toDay: dateSchema });

/** A description usually begins with its title, which is shown above it. */
function detailOf({ title, description }: PlanReport["days"][number]): string {
  return description.startsWith(title)
    ? capitalised(description.slice(title.length).replace(/^[,:\s]+/, ""))
    : description;
}

const Week: FC<{ plan: PlanReport; trained: LoadDay[]; today: LocalDate }> = ({ plan, trained, today }) => {
  const { web, common } = useFrame().say;
  return (
    <ol class="rows week">
      {plan.days.map((day) => {
        const done = trained.find(({ date }) => date === day.date)?.entries.map(({ sport }) => common.sports[sport]);
        return (
          <li class={day.items.length > 0 ? "row" : "row rest"} aria-current={day.date === today ? "date" : undefined}>
            <DayTile date={day.date} />
            <span class="grow">
              <strong>{day.title}</strong>
              <span class="muted small">{detailOf(day)}</span>
              {done && (
                <span class="ticked small">
                  <Icon name="done" />
                  {web.plan.done(done.join(", "))}
                </span>
              )}
            </span>
            {day.hard && <span class="badge warn">{web.plan.hard}</span>}
          </li>
        );
      })}
    </ol>
  );
};

const Move: FC<{ plan: PlanReport; today: LocalDate }> = ({ plan, today }) => {
  const { web, common, coaching } = useFrame().say;
  const workouts = plan.days.flatMap(({ date, items }) =>
    items.map(
      ({ kind }) => [`${date} ${kind}`, capitalised(`${common.day(date)}: ${coaching.workouts.kinds[kind]}`)] as const,
    ),
  );
  const days = datesIn({ from: plan.weekStart, to: addDays(plan.weekStart, 7) }).filter((date) => date >= today);
  const isRefused = useRefused("move") !== null;
  if (workouts.length === 0 || plan.weekStart < mondayOf(today)) return null;
  return (
    <More label={web.plan.move} open={isRefused}>
      <Form action="move">
        <Select name="workout" options={workouts} />
        <Select name="toDay" options={days.map((date) => [date, capitalised(common.day(date))])} />
        <Submit label={web.plan.moveButton} />
      </Form>
    </More>
  );
};

const Review: FC<{ title: string; review: ReviewReport }> = ({ title, review }) => (
  <Card title={title}>
    <p>{linesOf(review, "summary", "adherence").join(" ")}</p>
    <Lines muted lines={linesOf(review, "totals", "load", "next", "notes")} />
  </Card>
);

export const planPage: AthletePage = {
  path: "/plan",
  async show({ deps, athlete, say: { web }, url, today }) {
    const nextMonday = addDays(mondayOf(today), 7);
    const asked = mondayOf(dateSchema.safeParse(url.searchParams.get("week")).data ?? today);
    const monday = earlierOf(asked, nextMonday);
    const sunday = addDays(monday, 6);
    const [{ report: plan }, reviewed, { days: trained }] = await Promise.all([
      buildReport(deps, athlete, "plan", monday === mondayOf(today) ? today : monday),
      monday < nextMonday ? buildReport(deps, athlete, "review", earlierOf(sunday, today)) : null,
      readDays(deps, athlete, { from: monday, to: sunday }),
    ]);
    const weekLink = (days: number): string => `/plan?week=${addDays(monday, days)}`;
    const body = (
      <div class="columns">
        <div class="column">
          <Pager
            label={web.dateSpan(monday, sunday)}
            earlier={weekLink(-7)}
            later={monday < nextMonday ? weekLink(7) : null}
          />
          <Card title={plan.headline}>
            <Week plan={plan} trained={trained} today={today} />
            <Move plan={plan} today={today} />
          </Card>
        </div>
        <div class="column">
          <Card title={web.plan.why}>
            <p>{linesOf(plan, "summary").slice(1).join(" ")}</p>
            <Lines muted lines={linesOf(plan, "notes", "credit")} />
          </Card>
          {reviewed && (trained.length > 0 || sunday < today) && (
            <Review title={sunday < today ? web.plan.review : web.plan.soFar} review={reviewed.report} />
          )}
          <Card>
            <ul class="rows">
              <LinkRow href="/programme" icon="strength" title={web.programme.title} />
            </ul>
          </Card>
        </div>
      </div>
    );
    return { title: web.tabs.plan, tab: "plan", body };
  },
  actions: {
    async move({ deps, athlete }, form) {
      const [date, planned] = textIn(form, "workout").split(" ");
      const { from, kind, toDay } = parseFields(moveSchema, {
        from: date,
        kind: planned,
        toDay: textIn(form, "toDay"),
      });
      return { notice: (await moveWorkout(deps, athlete, { from, to: toDay, kinds: [kind] })).reply };
    },
  },
};
