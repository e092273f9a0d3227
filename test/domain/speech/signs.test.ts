import { expect, test } from "vitest";
import { asking, intentsOf, meaningOf, table } from "./meanings.ts";

const stateOf = (text, extra) => intentsOf(text, extra).find(({ kind }) => kind === "symptom")?.state ?? "none";

test.each(
  table(`
  my chest feels tight | sharp pain in the left side of my chest | I nearly blacked out | my heart keeps fluttering => present
  weirdly out of breath on an easy jog | never had chest pain like this | ran with my friend and had chest pain => present
  note: had chest pain | the doctor cleared me but the chest pain is back | ok chest pain, call a doctor => present
  not sure if it's chest pain or heartburn | had chest pain while stretching | it wasn't a false alarm, I have chest pain => present
  давит за грудиной | чуть сознание не потерял | потемнело в глазах | перебои в сердце | одышка при ходьбе => present
  no chest pain or dizziness | my chest is sore from bench | chest day, shoulder pain | out of breath after the sprints => none
  my friend fainted at the gym | passed out on the couch | the bar felt heavy off the chest | that was a mistake => none
  грудь не болит | боли в груди нет | у жены кружится голова | грудные мышцы ноют после жима => none
  I haven't had it checked yet | the doctor checked my knee, it's fine | er, ok | something felt wrong but no chest pain => none
  the doctor checked it | the doctor cleared me | doctor checked the chest pain, nothing wrong | врач проверил, всё в порядке => checked
  that was a mistake, I had no chest pain | false alarm | это ошибка, боли в груди не было => mistake`),
)("%j is %s", (text, state) => expect(stateOf(text)).toBe(state));

test.each(
  table(`
  ran 5k in 30 minutes, had chest pain and nearly fainted => workout run 5 30 "had chest pain and nearly fainted" + symptom present
  had chest pain, ran 5k in 30 minutes => symptom present + workout run 5 30 "had chest pain"
  squat 100x5 chest pain bench 80x5 => workout back-squat 100x5 bench-press 80x5 "chest pain" + symptom present`),
)("%j keeps its workout", (text, meaning) => expect(meaningOf(text)).toBe(meaning));

test.each([true, false])("no question swallows a sign (direct: %s)", (isDirect) => {
  const open = asking({ topic: "details", duration: true, feel: true }, { isDirect });
  expect(meaningOf("chest pain", open)).toBe("symptom present");
  expect(meaningOf("felt 2, had chest pain", open)).toBe("answer + symptom present");
});

test("a sign counts in words for a housemate's log", () => {
  expect(stateOf("ran 5k in 30 minutes, she had chest pain", { isOwn: false })).toBe("present");
});

test("a sign is found deep in a diary, punctuated or not", () => {
  const filler = "the weather was grey and the path was muddy ".repeat(40);
  expect(stateOf(`${filler}then I nearly fainted ${filler}`)).toBe("present");
  expect(stateOf("chest pain ".repeat(1500))).toBe("present");
});
