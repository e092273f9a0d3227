import { describe, expect, it } from "vitest";
import { DAY_MS, MINUTE_MS } from "../../shared/domain/calendar.ts";
import { decideProposal } from "../../shared/services/learning/decide.ts";
import { noteFriction } from "../../shared/services/learning/note.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { decide, pending, request, tell, UNSCHEDULED } from "./support.ts";

const spotter = sharedSpotter();
const athlete = (profile = {}) => spotter.athlete({ ...UNSCHEDULED, ...profile });
const inForce = async (me) => (await me.stored()).learned.map(({ action }) => action);
const titles = async (me) => (await pending(me)).map(({ title }) => title);

describe("feedback", () => {
  it("becomes typed data with its evidence", async () => {
    const me = await athlete();
    expect(await tell(me, "I can't train on Mondays")).toBe(
      'Proposal 1: No training on Mondays. Nothing changes until you approve. Say "approve" or "reject".',
    );
    await spotter.settle();
    expect(await pending(me)).toMatchObject([
      {
        number: 1,
        type: "rule",
        scope: "athlete",
        trigger: "supplement",
        action: { kind: "unavailable_day", weekday: "monday" },
        confidence: 0.9,
        fingerprint: "unavailable_day:monday",
        evidenceSource: "feedback",
        evidence: [{ quote: 'You said: "I can\'t train on Mondays"' }],
      },
    ]);
    expect(await inForce(me)).toEqual([]);
  });

  it("merges with the same request in other words, in any language", async () => {
    const me = await athlete({ language: "ru" });
    await Promise.all([tell(me, "по понедельникам я не тренируюсь"), tell(me, "keep Mondays free")]);
    await spotter.settle();
    expect(await pending(me)).toMatchObject([
      { title: "Без тренировок по понедельникам", confidence: 0.99, evidence: [{}, {}] },
    ]);
  });

  it("is kept when it fits no action, and the reply says so", async () => {
    const me = await athlete();
    expect(await tell(me, "Your jokes could be better")).toMatch(/kept your words, but they change nothing/);
    expect(await tell(me, "No running on Mondays. Be funnier")).toMatch(
      /"Be funnier" too, but that part changes nothing/,
    );
    await spotter.advance(400 * DAY_MS);
    expect((await me.list("/v1/feedback")).map(({ text }) => text)).toContain("Your jokes could be better");
  });

  it("proposes nothing that is already so, or that could not act", async () => {
    const me = await athlete({ unavailableDays: ["friday"], maxHr: 195 });
    expect(await tell(me, "no training on Fridays")).toMatch(/already so/);
    expect(await tell(me, "my max heart rate is 180")).toMatch(/can only raise/);
    expect(await tell(me, "from now on no rest days")).toMatch(/safety rules can't be switched off/);
    await spotter.settle();
    expect(await pending(me)).toEqual([]);
  });

  it("in a raised voice proposes nothing, and moves what it is about to the front", async () => {
    const me = await athlete();
    await tell(me, "THIS IS SO ANNOYING!!!");
    await spotter.advance(DAY_MS);
    expect(await pending(me)).toEqual([]);
    await tell(me, "no running on Mondays");
    await spotter.advance(DAY_MS);
    await tell(me, "stop asking how I feel");
    await tell(me, "for the last time!!!");
    await spotter.settle();
    const [calm, angry] = await pending(me);
    expect([angry.priority - calm.priority, angry.confidence - calm.confidence]).toEqual([1, 0]);
    expect(await tell(me, "proposals")).toMatch(/Proposal 2: Stop asking.*\nProposal 1: No running/);
  });

  it("refuses a text past the limit", async () => {
    const { status, body } = await (await athlete()).send("POST", "/v1/feedback", { text: "x".repeat(2001) });
    expect([status, body.reply]).toEqual([422, expect.stringContaining("2000")]);
  });
});

describe("deciding", () => {
  it("is recorded once in the ledger, however often it is sent", async () => {
    const me = await athlete();
    const proposal = await request(me, "no running on Mondays");
    await Promise.all([decide(me, proposal, "approve"), decide(me, proposal, "approve")]);
    await tell(me, "revoke 1");
    const at = new Date(spotter.deps.clock.nowMs()).toISOString();
    expect(await me.list("/v1/ledger")).toMatchObject([
      { change: "approved", by: me.id, via: "api", at, title: "No running on Mondays" },
      { change: "revoked", by: me.id, via: "voice", at },
    ]);
  });

  it("loses none of several at once", async () => {
    const me = await athlete();
    await tell(me, "no lifting on weekdays");
    await Promise.all((await pending(me)).map((proposal) => decide(me, proposal, "approve")));
    expect(await inForce(me)).toHaveLength(5);
  });

  it("is finished by a task when the request is cut off halfway", async () => {
    const me = await athlete();
    const proposal = await request(me, "no running on Mondays");
    const { table } = spotter.deps;
    const send = (command) =>
      command.input.Item?.type === "athlete" ? Promise.reject(new Error("cut off")) : table.client.send(command);
    const failing = { ...spotter.deps, table: { ...table, client: { send } as never } };
    await expect(decideProposal(failing, await me.stored(), proposal.id, "approve", "api")).rejects.toThrow("cut off");
    expect(await inForce(me)).toEqual([]);
    await spotter.advance(3 * MINUTE_MS);
    expect(await inForce(me)).toEqual([proposal.action]);
  });

  it("lets the later of two rivals hold, and brings the earlier back on revoking", async () => {
    const me = await athlete();
    const saturday = await request(me, "long run on Saturdays");
    const sunday = await request(me, "long run on Sundays");
    await decide(me, sunday, "approve");
    await decide(me, saturday, "approve");
    expect(await inForce(me)).toEqual([saturday.action]);
    await decide(me, saturday, "revoke");
    expect(await inForce(me)).toEqual([sunday.action]);
  });

  it("keeps a rejected proposal away until the athlete approves it after all", async () => {
    const me = await athlete();
    await decide(me, await request(me, "Stop asking me how I feel"), "reject");
    expect(await tell(me, "don't ask how I felt")).toMatch(/turned this down before.*"approve 1"/);
    await spotter.settle();
    expect(await pending(me)).toEqual([]);
    await tell(me, "approve 1");
    expect(await inForce(me)).toEqual([{ kind: "no_question", question: "feel" }]);
  });

  it("refuses a step out of order, and another athlete's proposal", async () => {
    const [me, other] = [await athlete({ household: "h1" }), await athlete({ household: "h1" })];
    const { id } = await request(me, "no running on Mondays");
    const statusOf = async (who, step) => (await who.send("POST", `/v1/proposals/${id}/${step}`, {})).status;
    expect([
      await statusOf(other, "approve"),
      await statusOf(me, "revoke"),
      await statusOf(me, "approve"),
      await statusOf(me, "reject"),
    ]).toEqual([404, 409, 200, 409]);
  });
});

describe("editing", () => {
  it("changes a field, and the old evidence does not propose again", async () => {
    const me = await athlete();
    const { id } = await request(me, "never plan more than 40 km a week");
    expect(await me.patch(`/v1/proposals/${id}`, { action: { km: "42,5" } })).toMatchObject({
      status: "pending",
      fingerprint: "weekly_cap:42.5",
    });
    await spotter.settle();
    expect(await titles(me)).toEqual(["At most 42.5 km a week"]);
    await spotter.advance(MINUTE_MS);
    await tell(me, "at most 40 km a week");
    expect(await titles(me)).toEqual(["At most 42.5 km a week", "At most 40 km a week"]);
  });

  it("keeps what a proposal does in sight under the athlete's own title", async () => {
    const me = await athlete();
    const { id } = await request(me, "no training on Mondays");
    const edited = await me.patch(`/v1/proposals/${id}`, { title: "Choir night" });
    expect([edited.title, edited.description]).toEqual([
      "Choir night",
      expect.stringMatching(/^No training on Mondays\./),
    ]);
  });

  it.each([
    [{}, 422, /action, as text or as title/],
    [{ action: { weekday: "someday" } }, 422, /weekday/],
    [{ action: { wekday: "friday" } }, 422, /wekday/],
    [{ action: { kind: "no_rest_days" } }, 422, /kind/],
    [{ action: { kind: "alias", name: "x", exerciseId: "nothing" } }, 422, /don't have/],
    [{ action: { kind: "snippet", phrase: "x", expansion: "hello" } }, 422, /as a workout/],
    [{ text: "something else" }, 422, /couldn't read/],
    [{ text: "Tuesday" }, 409, /Proposal 2 already says that/],
  ])("refuses %j", async (edit, status, reply) => {
    const me = await athlete();
    await tell(me, "no training on Mondays and Tuesdays");
    const answer = await me.send("PATCH", `/v1/proposals/${(await pending(me))[0].id}`, edit);
    expect([answer.status, answer.body.reply]).toEqual([status, expect.stringMatching(reply)]);
  });
});

describe("by voice", () => {
  it("a bare answer means what was just read out, and nothing later", async () => {
    const me = await athlete();
    await tell(me, "no running on Mondays");
    await tell(me, "stop asking about RPE and how I feel");
    expect(await tell(me, "approve")).toBe("Approved: Stop asking how you feel.\nApproved: Stop asking for RPE.");
    await spotter.advance(20 * MINUTE_MS);
    expect(await tell(me, "approve")).toMatch(/^1 proposal is waiting/);
    expect(await tell(me, "change proposal 1 to Friday")).toMatch(/is now: No running on Fridays/);
    expect(await tell(me, "reject")).toMatch(/^Rejected: No running on Fridays/);
    expect(await tell(me, "approve 9")).toMatch(/no proposal 9/);
    expect(await tell(me, "my rules")).toMatch(/^Rule 2: .*\nRule 3: /);
  });

  it("a channel that is turned on again ends the rule that turned it off", async () => {
    const me = await athlete();
    const { id } = await me.post("/v1/channels", { type: "webhook", url: `${spotter.url}/hook` });
    await tell(me, "Turn off the webhook");
    await tell(me, "approve all");
    expect(await me.list("/v1/channels")).toMatchObject([{ status: "off" }]);
    await me.patch(`/v1/channels/${id}`, { enabled: true });
    expect([await me.list("/v1/channels"), await inForce(me)]).toMatchObject([[{ status: "active" }], []]);
  });

  it("pending proposals ride in the weekly review and in no other report", async () => {
    const me = await athlete();
    await tell(me, "no running on Mondays");
    const replies = await Promise.all(
      ["review", "recovery", "plan"].map(async (job) => (await me.get(`/v1/${job}`)).reply),
    );
    expect(replies.map((reply) => reply.includes("Proposal 1: No running on Mondays"))).toEqual([true, false, false]);
  });
});

describe("a household", () => {
  const home = (name: string) => Promise.all([1, 2, 3].map(() => athlete({ household: name })));
  const teach = async (me, text: string) => decide(me, await request(me, text), "approve");
  const resolves = async (me) => (await me.send("GET", "/v1/exercises/resolve?name=flompies")).status === 200;

  it("is offered a name that two members approved, without their evidence", async () => {
    const [anna, ben, cleo] = await home("h2");
    const neighbour = await athlete({ household: "h3" });
    await teach(anna, "flompies means Romanian deadlift");
    expect(await pending(cleo)).toEqual([]);
    await teach(ben, "when I say Flompies I mean RDL");
    const [offer, ...others] = await pending(cleo);
    expect([offer, others]).toMatchObject([{ scope: "household", evidence: [], evidenceSource: "household" }, []]);
    expect(JSON.stringify(offer)).not.toMatch(/athlete-\d/);
    expect([await resolves(cleo), await pending(neighbour)]).toEqual([false, []]);

    await decide(anna, offer, "approve");
    expect([await resolves(cleo), await resolves(neighbour)]).toEqual([true, false]);
    expect(await cleo.list("/v1/ledger")).toMatchObject([{ change: "approved", by: anna.id, scope: "household" }]);
    await decide(cleo, offer, "revoke");
    expect([await resolves(cleo), await resolves(anna)]).toEqual([false, true]);
  });

  it("is offered nothing but names, and only while two agree", async () => {
    const [anna, ben, cleo] = await home("h4");
    for (const member of [anna, ben]) await teach(member, "no running on Mondays");
    await teach(anna, "flompies means Romanian deadlift");
    await decide(ben, await teach(ben, "flompies means Romanian deadlift"), "revoke");
    expect(await pending(cleo)).toEqual([]);
  });
});

it("proposes a progression that a plan held back", async () => {
  const me = await athlete();
  await noteFriction(spotter.deps, me.id, "week", { kind: "progression_held", km: 38 });
  await spotter.settle();
  expect(await titles(me)).toEqual(["Base volume of 38 km a week"]);
});

it("counts a repeated note once", async () => {
  const me = await athlete();
  const explained = {
    kind: "name_explained",
    name: "flompies",
    exerciseId: "romanian-deadlift",
    ambiguous: false,
  } as const;
  await noteFriction(spotter.deps, me.id, "first", explained);
  await spotter.advance(MINUTE_MS);
  await noteFriction(spotter.deps, me.id, "first", explained);
  await spotter.settle();
  expect(await pending(me)).toEqual([]);
  await noteFriction(spotter.deps, me.id, "second", explained);
  await spotter.settle();
  expect(await titles(me)).toEqual(['"flompies" means Romanian Deadlift']);
});
