import { expect, test } from "vitest";
import { NO_CHOICES } from "../../../shared/domain/logging/questions.ts";
import { understandAgain } from "../../../shared/domain/speech/understand.ts";
import { intentsOf, meaningOf, table } from "./meanings.ts";
import { speechContext } from "./scoring.ts";

test.each(
  table(`
  HRV 48 this morning | вср сорок восемь | HRV was 48 last night | HRV 48, resting heart rate 52 => hrv 09-24 48 rmssd
  HRV on Monday was 44 => hrv 09-21 44 rmssd
  yesterday's SDNN was 44 => hrv 09-23 44 sdnn
  HRV 48 today and 52 yesterday => hrv 09-24 48 rmssd + hrv 09-23 52 rmssd
  HRV 900 | HRV 48 tomorrow | HRV dropped by 10 | my HRV baseline is 55 | HRV was low => talk unreadHrv
  yesterday's run was RPE 8 | оцени вчерашнюю пробежку на 8 => rating 8 09-23 run
  rate this morning's ride 6 out of 10 => rating 6 09-24 ride
  that last workout felt like a nine => rating 9
  the last set was RPE 9 | bench was RPE 8 | felt 4 => correction
  away until Fri => break declare away 09-24..09-25
  I'm away for the next two weeks | holiday until 7 October => break declare away 09-24..10-07
  I'm injured for 6 to 8 weeks => break declare injured 09-24..11-18
  away for a week and a half => break declare away 09-24..10-04
  sick since Monday | болею уже три дня => break declare sick 09-21..
  sprained my ankle, out for three weeks => break declare injured 09-24..10-14
  заболел, недели на две => break declare sick 09-24..10-07
  I was ill from last Wednesday to Sunday | болел с прошлой среды по воскресенье => break declare sick 09-16..09-20
  I was away last Tuesday to Thursday => break declare away 09-15..09-17
  I'll be on holiday from the 10th to the 24th => break declare away 10-10..10-24
  Уезжаю в отпуск с понедельника на десять дней | I'm heading to Italy on Monday for ten days => break declare away 09-28..10-07
  feeling better now, I'm back | I'm over my cold and can train again | нога зажила => break back
  swap Tuesday and Wednesday | поменяй вторник и среду местами => swap 09-29,09-30
  can we push today's intervals to tomorrow? => move 09-25 09-24 tempo,intervals
  bring Sunday's session forward a day => move sunday 09-26
  bench 80 for 5, I'm away for 5 days | bench 80 for 5 im away for 5 days => workout bench-press 80x5 + break declare away 09-24..09-28
  HRV is 41 today, should I train? | hrv 41 should i train => hrv 09-24 41 rmssd + question recovery verdict
  squat 100 for 5 two sets, what's next? | squat 100 for 5 two sets whats next => workout back-squat 100x5 100x5 + question today next
  benched 85 for 4, is that a record? => workout bench-press 85x4 + question lift best bench-press
  no, bench was 85, what's next? => correction + question today next
  the gym is closed until Monday so ran 5k in 25 minutes => constraint state 09-24..09-27 strength + workout run 5 25
  no, stop telling me to rest | that's wrong | you forgot my warm-up | put my tempo run on Wednesdays | хватит советовать отдых => feedback
  Stop mentioning my HRV every time. | хватит меня хвалить | That advice wasn't helpful. => feedback
  If I'd run 10k yesterday I'd be wrecked now. => talk notYetDone
  that one was a 6 out of 10 => rating 6
  the track is closed until Monday | I can't come to dinner on Friday => talk limit
  going to try 120 for a double on Friday | I want to squat 140 => talk notYetDone
  my brother benched 140 for 3 yesterday | my training partner is off sick for a week => talk someoneElse
  set a timer for 20 minutes | move my dentist appointment to Friday | включи музыку => talk unrelated
  hello | how are you => talk greeting
  thanks, that's all => talk thanks`),
)("%j means %s", (text, meaning) => expect(meaningOf(text)).toBe(meaning));

test.each([
  "I'm sick of squats",
  "I'm away from my desk",
  "I was sick Monday and Wednesday",
  "I'm not away next week",
  "I might be away next week",
  "if I got injured for a month I'd go mad",
  "I broke my leg two years ago",
  "I feel sick after that set",
  "I'm going to run every day for a week",
  "can I do intervals tomorrow?",
  "my wife's HRV is 70",
  "ran 5k RPE 8",
  "yesterday's run was RPE 8, 10k in 50 minutes",
  "у ребёнка температура",
])("%j states nothing", (text) => {
  expect(intentsOf(text).filter(({ kind }) => /break|move|swap|hrv|rating|correction/.test(kind))).toEqual([]);
});

test("a day that does not suit one sport stays free for the others", () => {
  const [{ feedback }] = intentsOf("Tuesday runs don't work for me");
  expect(feedback.actions).toEqual([{ kind: "no_workout", workout: "run", weekday: "tuesday" }]);
});

test("each intent rests on its own words, and the workout reads the same again", () => {
  const text = "HRV 60, squat 100 for 5, away next week, what's tomorrow?";
  const intents = intentsOf(text);
  expect(intents.map(({ spans: [{ start, end }] }) => text.slice(start, end))).toEqual([
    "HRV 60",
    "squat 100 for 5",
    "away next week",
    "what's tomorrow",
  ]);
  expect(understandAgain(text, NO_CHOICES, speechContext()).reading).toEqual(intents[1].reading);
});
