import { beforeAll, describe, expect, test } from "vitest";
import { chaos, counting, cutOff, failing } from "./faults.ts";
import { SCENARIOS } from "./scenarios.ts";
import { play } from "./world.ts";

describe.each(Object.entries(SCENARIOS))("%s", (_name, scenario) => {
  const { fault, changes } = counting();
  let expected: unknown;
  beforeAll(async () => {
    expected = await play(scenario, fault);
  });

  test("comes to something that doing nothing does not", async () => {
    expect(await play({ ...scenario, act: async () => {} }, counting().fault)).not.toEqual(expected);
  });

  test("ends the same when any one call fails", async () => {
    for (const nth of changes.keys()) expect(await play(scenario, failing(nth)), `call ${nth}`).toEqual(expected);
  });

  test("ends the same when the process dies after any one write", async () => {
    const writes = [...changes.keys()].filter((nth) => changes[nth]);
    expect(writes).not.toEqual([]);
    for (const nth of writes) expect(await play(scenario, cutOff(nth)), `call ${nth}`).toEqual(expected);
  });

  test.each([1, 2, 3, 4])("ends the same under throttling and unruly messages, seed %i", async (seed) => {
    expect(await play(scenario, chaos(seed))).toEqual(expected);
  });
});
