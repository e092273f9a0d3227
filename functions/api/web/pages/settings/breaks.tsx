import type { FC } from "hono/jsx";
import * as z from "zod";
import type { LocalDate } from "../../../../../shared/domain/calendar.ts";
import { dateSchema } from "../../../../../shared/domain/calendar.ts";
import type { Break } from "../../../../../shared/domain/coaching/breaks.ts";
import {
  declareBreak,
  deleteBreak,
  endBreak,
  listBreaks,
  newBreakSchema,
} from "../../../../../shared/services/coaching/breaks.ts";
import { useFrame } from "../../frame/context.ts";
import { parseFields, textIn, valuesIn } from "../../frame/form-input.ts";
import { Card, More } from "../../parts/blocks.tsx";
import { ActionButton, Form, Input, Select, Submit, useRefused } from "../../parts/form.tsx";
import { settingsSection } from "./section.ts";

const BreakRow: FC<Break & { today: LocalDate }> = ({ id, kind, from, to, today }) => {
  const { breaks, fullDate, remove, edit, save } = useFrame().say.web;
  return (
    <li class="entry">
      <strong>{breaks.kinds[kind]}</strong>
      <p class="muted small">{`${fullDate(from)} – ${to === null ? breaks.open : fullDate(to)}`}</p>
      {from <= today && (to ?? today) >= today && (
        <ActionButton action="end" item={id} label={breaks.end} look="quiet" />
      )}
      <More label={edit} open={useRefused("endOn", id) !== null}>
        <Form action="endOn" item={id}>
          <Input name="to" type="date" value={to} required />
          <Submit label={save} />
        </Form>
        <ActionButton action="delete" item={id} label={remove} look="danger" />
      </More>
    </li>
  );
};

export const breaksSection = settingsSection(
  "breaks",
  async ({ deps, athlete, today, say: { web } }) => {
    const breaks = await listBreaks(deps, athlete);
    return (
      <>
        <Card title={web.breaks.add}>
          <Form action="declare">
            <Select name="kind" options={Object.entries(web.breaks.kinds)} />
            <div class="pair">
              <Input name="from" type="date" value={today} required />
              <Input name="to" type="date" />
            </div>
            <p class="muted small">{web.breaks.hint}</p>
            <Submit label={web.add} />
          </Form>
        </Card>
        {breaks.length > 0 && (
          <Card>
            <ul class="rows">
              {breaks.toReversed().map((each) => (
                <BreakRow {...each} today={today} />
              ))}
            </ul>
          </Card>
        )}
      </>
    );
  },
  {
    async declare({ deps, athlete }, form) {
      const declared = parseFields(newBreakSchema, valuesIn(form, ["kind", "from", "to"]));
      return { notice: (await declareBreak(deps, athlete, declared)).reply };
    },
    end: async ({ deps, athlete }, form) => ({ notice: (await endBreak(deps, athlete, textIn(form, "item"))).reply }),
    async endOn({ deps, athlete }, form) {
      const { to } = parseFields(z.object({ to: dateSchema }), valuesIn(form, ["to"]));
      return { notice: (await endBreak(deps, athlete, textIn(form, "item"), to)).reply };
    },
    delete: async ({ deps, athlete }, form) => ({
      notice: (await deleteBreak(deps, athlete, textIn(form, "item"))).reply,
    }),
  },
);
