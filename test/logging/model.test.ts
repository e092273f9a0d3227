import { once } from "node:events";
import { createServer } from "node:http2";
import { text as bodyOf } from "node:stream/consumers";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY_MS } from "../../shared/domain/calendar.ts";
import { readConfig } from "../../shared/platform/config.ts";
import { askModel } from "../../shared/platform/model.ts";
import { completion, startModel } from "../support/model.ts";
import { startSpotter } from "../support/spotter.ts";
import { asks, lifter, liftsOf, YESTERDAY } from "./support.ts";

const model = await startModel();
const spotter = await startSpotter({ env: { ...model.env, SPOTTER_MODEL_DAILY_CALLS: "3" } });
afterAll(() => Promise.all([spotter.close(), model.close()]));

const UNSURE = "maybe squat 100x5 as per my wont";
const OFFLINE = ["back-squat 100x5"];

async function say(text, answer) {
  const me = await lifter(spotter);
  model.willAnswer(answer);
  return { me, result: await me.say(text) };
}

it("is not asked about what is sure", async () => {
  const { me } = await say("bench 80x5", "Back Squat: 80x5");
  for (const text of ["45 minutes", "no, it was 85", "what's next?", "thanks", "I'm sick", "squat 3x5", "cancel"])
    await me.say(text);
  expect([model.requests, await me.lifts()]).toEqual([[], ["bench-press 85x5"]]);
});

it("rewrites what is not, and its reading is stored only on a yes", async () => {
  const { me, result } = await say(UNSURE, "```\nBack Squat: 100x5x3\n```");
  expect([...asks(result), liftsOf(result.workout), await me.day()]).toEqual([
    "needs_answer",
    "confirm",
    ["back-squat 100x5x3"],
    undefined,
  ]);
  model.willAnswer("Back Squat: 100x1");
  await me.say("yes");
  expect([await me.lifts(), model.requests]).toEqual([["back-squat 100x5x3"], []]);
});

it("reads words in which Spotter found nothing, on the day that it names", async () => {
  const { me, result } = await say("gestern Kniebeugen, 100 Kilo, 5 Wiederholungen", `${YESTERDAY}\nBack Squat: 100x5`);
  await me.answer(result, "no, it was 105");
  expect(await me.lifts(YESTERDAY)).toEqual(["back-squat 105x5"]);
});

it("is given the words, units, date and exercise names, and nothing of the athlete or their training", async () => {
  const me = await lifter(spotter, { name: "Wilhelmina", units: "lb" });
  await me.say("deadlift 317x3", YESTERDAY);
  await me.post("/v1/activities", { start: "2026-05-30T07:00:00Z", sport: "run", movingS: 2718, distanceM: 8765 });
  model.willAnswer("NONE");
  await me.say(UNSURE);
  const [request] = model.requests;
  expect(request).toMatchObject({
    path: "/v1/chat/completions",
    authorization: "Bearer model-key",
    model: "test-model",
    stream: false,
  });
  expect(request.messages.map(({ role }) => role)).toEqual(["system", "user"]);
  expect(request.messages[0].content).toContain("Romanian Deadlift");
  expect(request.messages[1].content).toBe(
    `Today is monday 2026-06-01. The athlete's units are lb and km. Their words:\n\n${UNSURE}`,
  );
  expect(JSON.stringify(request)).not.toMatch(/Wilhelmina|317|2718|8765/);
});

it.each([
  ["an invented load", "Back Squat: 100x5, 120x5"],
  ["an invented run", "Run 45min, 8km"],
  ["prose", "I'm sorry, I can't help with that."],
  ["half a line", "Back Squat: 100x"],
  ["nothing", ""],
  ["an undo", "undo"],
  ["a deletion", "delete the workout"],
  ["an approval", "approve all"],
  ["an error", (response) => response.writeHead(500).end()],
  ["no JSON", (response) => response.end("<html>")],
  ["a cut-off answer", (response) => response.end(completion("Back Squat: 100x5x3", "length"))],
  ["a redirect", (response) => response.writeHead(307, { location: "/elsewhere" }).end()],
  ["a broken connection", (response) => response.destroy()],
])("after %s the offline reading answers", async (_, answer) => {
  const { result } = await say(UNSURE, answer);
  expect([...asks(result), liftsOf(result.workout), model.requests.length]).toEqual([
    "needs_answer",
    "confirm",
    OFFLINE,
    1,
  ]);
  expect(JSON.stringify(spotter.logs)).not.toMatch(/model-key|squat/i);
});

it("gives up on a server that does not answer", async () => {
  model.willAnswer(() => {});
  const answer = await askModel(spotter.deps.config.model, spotter.deps.secrets, { system: "", user: "" }, 50);
  expect(answer).toEqual({ fault: "no answer in 0.05 seconds" });
});

it("may find that there was no workout", async () => {
  const { me, result } = await say("do you think I could squat 140 for 3 by the summer", "NONE");
  expect([result.status, await me.list("/v1/log/waiting")]).toEqual(["not_a_workout", []]);
});

describe("words that are no workout", () => {
  const LAID_UP = "the lurgy has got me good and proper through Friday";

  it.each([
    ["yes", 1],
    ["no", 0],
  ])("change something only after a yes: %s", async (answer, breaks) => {
    const { me, result } = await say(LAID_UP, "I'm sick until Friday");
    expect([...asks(result), result.reply, result.understood]).toEqual([
      "needs_answer",
      "confirm",
      "Did you mean “I'm sick until Friday”? Say yes or no.",
      [{ kind: "break" }],
    ]);
    expect(await me.list("/v1/breaks")).toEqual([]);
    await me.say(answer);
    expect([(await me.list("/v1/breaks")).length, await me.list("/v1/log/waiting")]).toEqual([breaks, []]);
  });

  it("are answered at once when they only ask", async () => {
    const { me } = await say("deadlift 140x3", "what's my best deadlift?");
    const { reply, understood } = await me.say("how beastly have my pulls ever been");
    expect([reply, understood]).toEqual([expect.stringContaining("140"), [{ kind: "question", topic: "lift" }]]);
  });
});

it("is asked only so often for each athlete in a day, previews included", async () => {
  const { me } = await say(UNSURE, "Back Squat: 100x5x3");
  const preview = async (athlete) =>
    liftsOf((await athlete.post("/v1/log/preview", { text: `${UNSURE}, phew` })).workout);
  for (let call = 0; call < 2; call++) await preview(me);
  expect([await preview(me), model.requests.length]).toEqual([OFFLINE, 3]);
  expect(await preview(await lifter(spotter))).toEqual(["back-squat 100x5x3"]);
  spotter.setNow(spotter.deps.clock.nowMs() + DAY_MS);
  expect(await preview(me)).toEqual(["back-squat 100x5x3"]);
});

it.each([
  ["Bench Press: 70x6x2", { state: "ok", model: "test-model", fault: null }],
  ["Bench Press: 70x6", { state: "misread" }],
  [(response) => response.writeHead(401).end(), { state: "failed", fault: "status 401" }],
])("the operator's check finds %s", async (answer, check) => {
  model.willAnswer(answer);
  expect(await spotter.admin.post("/v1/admin/model/check")).toMatchObject(check);
});

it("a server without a model's name is refused at the start", () => {
  expect(() => readConfig({ SPOTTER_PUBLIC_URL: spotter.url, SPOTTER_MODEL_URL: spotter.url })).toThrow(
    "SPOTTER_MODEL: Name the model",
  );
});

it("without a URL, the name is a Bedrock id", async () => {
  const requests = [];
  const answers = ["end_turn", "max_tokens"];
  const bedrock = createServer(async (request, response) => {
    requests.push({ path: request.url, ...JSON.parse(await bodyOf(request)) });
    const message = { role: "assistant", content: [{ text: "Back Squat: 100x5x3" }] };
    response.end(JSON.stringify({ output: { message }, stopReason: answers.shift() }));
  });
  await once(bedrock.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", `http://127.0.0.1:${bedrock.address().port}`);
  const onAws = await startSpotter({ env: { SPOTTER_MODEL: "eu.amazon.nova-lite-v1:0" } });
  onTestFinished(async () => {
    await onAws.close();
    bedrock.close();
  });

  const read = async () => liftsOf((await (await lifter(onAws)).say(UNSURE)).workout);
  expect([await read(), await read()]).toEqual([["back-squat 100x5x3"], OFFLINE]);
  expect(requests[0]).toMatchObject({
    path: "/model/eu.amazon.nova-lite-v1%3A0/converse",
    messages: [{ role: "user", content: [{ text: expect.stringContaining(UNSURE) }] }],
  });
});
