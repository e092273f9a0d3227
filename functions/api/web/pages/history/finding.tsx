import type { FC } from "hono/jsx";
import { ALL_TIME, dateSchema, type LocalDate } from "../../../../../shared/domain/calendar.ts";
import { groupBy, unique } from "../../../../../shared/domain/lists.ts";
import type { TrainingDays } from "../../../../../shared/domain/load/counted-once.ts";
import { creditFor } from "../../../../../shared/messages/credit.ts";
import type { Voice } from "../../../../../shared/messages/logging/voice.ts";
import { searchLog } from "../../../../../shared/services/facts/search.ts";
import { readVoice } from "../../../../../shared/services/workouts/names.ts";
import { useFrame } from "../../frame/context.ts";
import type { AthleteVisit, View } from "../../frame/page.ts";
import { Card, DayTile, Lines, More } from "../../parts/blocks.tsx";
import { DayRows } from "../../parts/day-rows.tsx";
import { Input, Select, Submit } from "../../parts/form.tsx";

const LISTED_DAYS = 50;
const MAX_SEARCH_CHARS = 100;

/** Newest first. */
export const datesOf = ({ workouts, activities }: TrainingDays): LocalDate[] =>
  unique([...workouts, ...activities].map(({ date }) => date))
    .sort()
    .reverse();

interface DiaryProps {
  voice: Voice;
  title: string;
  dates: LocalDate[];
  training: TrainingDays;
  today: LocalDate;
}

export const Diary: FC<DiaryProps> = ({ voice, title, dates, training, today }) => (
  <div class="dated">
    <h2>{title}</h2>
    <Card>
      <ol class="rows diary">
        {dates.map((date) => (
          <li aria-current={date === today ? "date" : undefined}>
            <DayTile date={date} />
            <DayRows voice={voice} date={date} training={training} />
          </li>
        ))}
      </ol>
    </Card>
  </div>
);

const SearchForm: FC<{ words?: string }> = ({ words }) => (
  <form action="/history" class="finder">
    <Input name="q" type="search" value={words} required />
    <Submit label={useFrame().say.web.history.find} look="quiet" />
  </form>
);

export const Finding: FC<{ month: LocalDate }> = ({ month }) => {
  const { history, monthName } = useFrame().say.web;
  const months = Array.from({ length: 12 }, (_, at) => String(at + 1).padStart(2, "0"));
  return (
    <Card>
      <More label={history.finding}>
        <SearchForm />
        <form action="/history" class="finder month">
          <Select
            name="month"
            value={month.slice(5, 7)}
            options={months.map((each) => [each, monthName(`2001-${each}-01`)])}
          />
          <Input name="year" type="number" value={month.slice(0, 4)} required />
          <Submit label={history.go} look="quiet" />
        </form>
      </More>
    </Card>
  );
};

export async function searchView(
  { deps, athlete, say: { web }, url, today }: AthleteVisit,
  typed: string,
): Promise<View> {
  const words = typed.slice(0, MAX_SEARCH_CHARS);
  const to = dateSchema.safeParse(url.searchParams.get("to")).data ?? ALL_TIME.to;
  const [found, voice] = await Promise.all([searchLog(deps, athlete, words, to), readVoice(deps, athlete)]);
  const dates = datesOf(found);
  const [earlier, credit] = [dates[LISTED_DAYS], creditFor(athlete, found.activities)];
  const body = (
    <>
      <Card>
        <SearchForm words={words} />
        <p class="muted small">{web.history.found(dates.length)}</p>
      </Card>
      {[...groupBy(dates.slice(0, LISTED_DAYS), (date) => date.slice(0, 7))].map(([month, days]) => (
        <Diary voice={voice} title={web.month(`${month}-01`)} dates={days} training={found} today={today} />
      ))}
      {earlier && (
        <a class="button quiet" href={`/history?${new URLSearchParams({ q: words, to: earlier })}`}>
          {web.earlier}
        </a>
      )}
      {credit && <Lines muted lines={[credit]} />}
    </>
  );
  return {
    title: web.history.search,
    tab: "history",
    back: { href: "/history", label: web.tabs.history },
    narrow: true,
    body,
  };
}
