import { join } from "node:path";
import { expect, test } from "vitest";
import { understoodOf } from "../../../shared/domain/speech/intent.ts";
import { intentsOf, meaningOf, table } from "./meanings.ts";
import { readCases } from "./scoring.ts";

test.each(
  table(`
  What does my recovery look like for tomorrow? | стоит ли завтра отдохнуть => recovery verdict 09-25
  recovery status | do I need a rest day | я восстановился? => recovery verdict
  why? | why rest? | А почему только лёгкая активность? => recovery why
  Is my training load too high this week? | какая у меня нагрузка => recovery load
  how's my HRV => recovery hrv
  what's next? | how many sets left | что дальше => today next
  what's on the cards today | что мне сегодня делать => today day 09-24
  how far am I supposed to run on Sunday => today day 09-27
  how much should I deadlift tomorrow => today day deadlift 09-25
  what does my week look like | план на неделю => plan 09-24
  read me next week's schedule => plan 10-01
  when is my long run | когда длительная => plan long
  how was my week | как прошла неделя => review
  give me a summary of last week | Оцени, как я тренировалась на прошлой неделе => review 09-20
  is my heart rate drifting on my easy runs | какие тенденции => patterns
  how far did I run this month => totals sum run 09-01..09-24
  how far did I run in the last 7 days => totals sum run 09-18..09-24
  how far did I run 2 weeks ago => totals sum run 09-07..09-13
  how far did I run between 1 September and 10 September => totals sum run 09-01..09-10
  how much did I ride in 2025 | how much did I ride last year => totals sum ride 2025-01-01..2025-12-31
  how many times did I go to the gym in November => totals sum strength 2025-11-01..2025-11-30
  how far have I swum since March | сколько я проплыл с марта => totals sum swim 03-01..09-24
  how far did I row last week => totals sum row 09-14..09-20
  сколько тренировок было за август => totals sum 08-01..08-31
  what's my longest run | самая длинная пробежка => totals longest run
  my best 5k => totals fastest run 5
  my squat PR | рекорд в приседе => lift best back-squat
  how much did I deadlift last time => lift last deadlift
  what did I squat on Monday => lift last back-squat 09-21..09-21
  растёт ли присед | I'm stuck on squats, should I deload? => lift trend back-squat
  How am I doing so far this week? => review 09-24
  Was this a good training week? => review
  total running distance 2024 => totals sum run 2024-01-01..2024-12-31
  What pace should I run tonight? | gym or run today | задание на сегодня => today day 09-24
  В каком темпе я бежала в воскресенье? => day run 09-20..09-20
  what did I do on Saturday | что я делал в субботу => day 09-19..09-19
  what was my workout on the 3rd | что у меня записано за третье сентября => day 09-03..09-03
  what was my last run => day run
  Remind me what I did yesterday | Напомни, что я делал вчера => day 09-23..09-23`),
)("%j asks: %s", (text, query) => expect(meaningOf(text)).toBe(`question ${query}`));

test.each([
  "do you think I could squat 140 for 3",
  "is 100 for 5 good on bench",
  "should I do 5x5 or 3x8?",
  "if I squat 140 for 3, what is my max?",
  "I'm tired, could I bench 100 for 5 tomorrow?",
  "10 км за 50 минут это хорошо?",
  "what's the weather going to be tomorrow?",
])("%j has no topic, and is no workout", (text) => expect(meaningOf(text)).toBe("talk question"));

test.each([
  "what a session, squat 100x5",
  "did my push-ups, 35",
  "can you log bench 80 for 5?",
  "ran 5k in 23 minutes, new best",
  "плечо ноет, так что жим лёжа 90 на 6",
])("%j only looks like a question", (text) => expect(intentsOf(text).map(({ kind }) => kind)).toEqual(["workout"]));

test.each([
  ["what did Vera squat?", "Vera"],
  ["tell me what Vera squatted", "Vera"],
  ["what did I squat with Vera?", undefined],
])("%j is about %s", (text, about) => {
  const people = ["Sam", "Vera"].map((name) => ({ id: name.toLowerCase(), name }));
  expect(intentsOf(text, { people })).toMatchObject([{ kind: "question", about }]);
});

test("understands the model-labelled utterances", () => {
  const missed = readCases(join(import.meta.dirname, "utterances.jsonl")).filter(({ lang, text, anyOf }) => {
    const kinds = intentsOf(text, { language: lang }).flatMap(understoodOf);
    const got = kinds.map(({ kind, topic }) => (topic ? `${kind}:${topic}` : kind)).sort();
    return !anyOf.some((want) => want.join() === got.join());
  });
  expect(missed).toEqual([]);
});
