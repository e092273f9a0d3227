import type { FC } from "hono/jsx";
import * as z from "zod";
import { addDays, dateSchema, datesIn, type LocalDate, mondayOf } from "../../../../shared/domain/calendar.ts";
import { itemKindSchema } from "../../../../shared/domain/coaching/plan/days.ts";
import type { PlanReport, ReviewReport } from "../../../../shared/domain/coaching/reports.ts";
import { capitalised } from "../../../../shared/messages/coaching/voice.ts";
import { moveWorkout } from "../../../../shared/services/coaching/plan-changes.ts";
import { buildReport } from "../../../../shared/services/coaching/reports.ts";
import { useFrame } from "../frame/context.ts";
import { parseFields, textIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card, Lines, LinkRow, linesOf, More, Pager } from "../parts/blocks.tsx";
import { Form, Select, Submit, useRefused } from "../parts/form.tsx";

const moveSchema = z.object({ from: dateSchema, kind: itemKindSchema, toDay: dateSchema });

const Week: FC<{ plan: PlanReport; today: LocalDate }> = ({ plan, today }) => {
  const { web, email } = useFrame().say;
  return (
    <ol class="rows week">
      {plan.days.map(({ date, title, description, hard, items }, index) => (
        <li class={items.length > 0 ? "row" : "row rest"} aria-current={date === today ? "date" : undefined}>
          <span class="day">
            {email.shortWeekdays[index]}
            <b>{Number(date.slice(8))}</b>
          </span>
          <span class="grow">
            <strong>{title}</strong>
            {description !== title && <span class="muted small">{description}</span>}
          </span>
          {hard && <span class="badge warn">{web.plan.hard}</span>}
        </li>
      ))}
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
    <Lines lines={linesOf(review, "summary", "adherence")} />
    <Lines muted lines={linesOf(review, "totals", "load", "next", "notes")} />
  </Card>
);

export const planPage: AthletePage = {
  path: "/plan",
  async show({ deps, athlete, say: { web }, url, today }) {
    const nextMonday = addDays(mondayOf(today), 7);
    const asked = mondayOf(dateSchema.safeParse(url.searchParams.get("week")).data ?? today);
    const monday = asked < nextMonday ? asked : nextMonday;
    const sunday = addDays(monday, 6);
    const [{ report: plan }, reviewed] = await Promise.all([
      buildReport(deps, athlete, "plan", monday === mondayOf(today) ? today : monday),
      monday < nextMonday ? buildReport(deps, athlete, "review", sunday < today ? sunday : today) : null,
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
            <Week plan={plan} today={today} />
            <Move plan={plan} today={today} />
          </Card>
        </div>
        <div class="column">
          <Card title={web.plan.why}>
            <Lines lines={linesOf(plan, "summary").slice(1)} />
            <Lines muted lines={linesOf(plan, "notes", "credit")} />
          </Card>
          {reviewed && <Review title={sunday < today ? web.plan.review : web.plan.soFar} review={reviewed.report} />}
          <Card>
            <ul class="rows">
              <LinkRow href="/programme" icon="strength" title={web.programme.title} detail={web.programme.lead} />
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
