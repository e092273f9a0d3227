import { BatchWriteCommand } from "@aws-sdk/lib-dynamodb";
import fc from "fast-check";
import type { Call, Fault } from "./world.ts";

const failure = (name: string) => Promise.reject(Object.assign(new Error("An injected fault"), { name }));

/** The scheduler's idle polling would otherwise be most of the calls, and each poll is like the last. */
const isPoll = ({ args }: Call) => Boolean(args[0]?.input?.IndexName);

/** Counts the calls, and notes which of them change something. */
export function counting() {
  const changes: boolean[] = [];
  const fault: Fault = {
    intercept(call) {
      if (!isPoll(call)) changes.push(!/^(Get|BatchGet|Query)|open|list|strava/.test(call.name));
      return call.make();
    },
  };
  return { fault, changes };
}

/** The nth call fails and has no effect. */
export function failing(nth: number): Fault {
  let seen = 0;
  return { intercept: (call) => (!isPoll(call) && seen++ === nth ? failure("InjectedFault") : call.make()) };
}

/** The nth call takes effect, and the process dies before it hears so: nothing else works until it is back. */
export function cutOff(nth: number): Fault {
  let seen = 0;
  let isDead = false;
  return {
    recover() {
      isDead = false;
    },
    async intercept(call) {
      if (isDead) return failure("InjectedFault");
      if (isPoll(call) || seen++ !== nth) return call.make();
      await call.make();
      isDead = true;
      return failure("InjectedFault");
    },
  };
}

const MOST_THROTTLES = 3;

/** Throttles calls, leaves batch items unprocessed, and loses, repeats and reorders messages. */
export function chaos(seed: number): Fault {
  const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 99 })), { seed, numRuns: 5000 });
  const chance = (pct: number) => (draws.pop() ?? 99) < pct;
  const held: unknown[][] = [];
  let throttles = 0;

  async function send({ args, make }: Call) {
    if (chance(20)) return;
    if (chance(30)) return void held.push(args);
    await make();
    if (chance(50)) held.push(args);
    for (const earlier of held.splice(0).reverse()) await make(...earlier);
  }

  async function halfDone({ args: [{ input }], make }: Call) {
    const [[table, requests]] = Object.entries(input.RequestItems);
    const left = requests.slice(Math.ceil(requests.length / 2));
    await make(new BatchWriteCommand({ RequestItems: { [table]: requests.slice(0, requests.length - left.length) } }));
    return { UnprocessedItems: { [table]: left } };
  }

  return {
    intercept(call) {
      if (call.name === "queue.send") return send(call);
      if (call.name === "BatchWriteCommand") return halfDone(call);
      return chance(4) && throttles++ < MOST_THROTTLES ? failure("ThrottlingException") : call.make();
    },
  };
}
