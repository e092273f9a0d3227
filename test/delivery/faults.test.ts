import { expect, test } from "vitest";
import { MINUTE_MS } from "../../shared/domain/calendar.ts";
import { unique } from "../../shared/domain/lists.ts";
import { listTasks } from "../../shared/store/tasks.ts";
import { ownSpotter, receiver, UNSCHEDULED } from "./support.ts";

test.each(["before", "after"])(
  "whichever write fails %s it lands, a report arrives once",

  async (when) => {
    const spotter = await ownSpotter();
    let writesUntilFault = Number.POSITIVE_INFINITY;
    spotter.deps.table.client.middlewareStack.add(
      (next, { commandName }) =>
        async (args) => {
          if (!/Put|Delete/.test(commandName ?? "") || --writesUntilFault !== 0) return next(args);
          if (when === "after") await next(args);
          throw new Error("The connection was lost.");
        },
      { step: "initialize" },
    );
    const [me, hook] = [await spotter.athlete(UNSCHEDULED), await receiver()];
    await me.post("/v1/channels", { type: "webhook", url: hook.url });
    await spotter.advance(MINUTE_MS);

    let reports = 0;
    do {
      reports++;
      await me.post("/v1/jobs/recovery/run", { date: `2026-05-${String(reports).padStart(2, "0")}` });
      writesUntilFault = reports;
      await spotter.settle();
      await spotter.advance(3 * MINUTE_MS);
      expect(hook.requests, `after a fault at write ${reports}`).toHaveLength(reports);
    } while (writesUntilFault <= 0);

    expect(reports).toBeGreaterThan(8);
    expect(unique(hook.requests.map(({ headers }) => headers["webhook-id"]))).toHaveLength(reports);
    expect(await me.list("/v1/deliveries")).toMatchObject(Array(reports).fill({ status: "delivered", attempts: 1 }));
    expect(await me.list("/v1/verdicts")).toHaveLength(reports);
    expect((await listTasks(spotter.deps.table, me.id)).map(({ id }) => id)).toEqual(Array(4).fill("recurring"));
  },
);
