import { expect, test } from "vitest";
import { faultOfUrl, isPublicAddress } from "../../shared/platform/addresses.ts";
import { postJson } from "../../shared/platform/post.ts";
import { ownSpotter, receiver, UNSCHEDULED } from "./support.ts";

const toLoopback = async () => [{ address: "127.0.0.1", family: 4 }];

test("only public unicast addresses count as public", () => {
  const v4 =
    "0.0.0.0 10.1.2.3 100.64.0.1 127.8.9.1 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.8 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255";
  const v6 =
    ":: ::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 fc00::1 fd12::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1";
  expect(`${v4} ${v6} example.com`.split(" ").filter(isPublicAddress)).toEqual([]);
  expect(["93.184.216.34", "172.32.0.1", "2606:2800:220:1::1"].map(isPublicAddress)).toEqual([true, true, true]);
});

test.each([
  ["https://2130706433/", "private"],
  ["https://0x7f.1/", "private"],
  ["https://[::ffff:192.168.0.1]/", "private"],
  ["https://app.LOCALHOST./", "private"],
  ["https://example.com@10.0.0.1/", "private"],
  ["http://example.com/", "insecure"],
  ["https://example.com/", null],
])("the fault of %s is %s", (url, fault) => {
  expect(faultOfUrl(new URL(url))).toBe(fault);
});

test("a name that leads to loopback is accepted as a channel, and never connected to", async () => {
  const hook = await receiver();
  const env = { SPOTTER_ALLOW_PRIVATE_WEBHOOKS: undefined };
  const spotter = await ownSpotter({ env, adapt: (deps) => ({ ...deps, resolveHost: toLoopback }) });
  const me = await spotter.athlete(UNSCHEDULED);
  for (const type of ["webhook", "slack", "discord", "ntfy"]) {
    const { status, body } = await me.send("POST", "/v1/channels", { type, url: hook.url.replace("http", "https") });
    expect([status, body.reply]).toEqual([422, expect.stringMatching(/private or local/)]);
  }
  await me.post("/v1/channels", { type: "webhook", url: `https://hook.test:${hook.port}/hook` });
  await me.post("/v1/jobs/plan/run");
  await spotter.settle();
  expect(await me.list("/v1/deliveries")).toMatchObject([{ status: "failed", cause: "forbidden_address" }]);
  expect(hook.connections()).toBe(0);
});

test("the connection goes to the address of the one look-up", async () => {
  const hook = await receiver();
  const asked: string[] = [];
  const resolveHost = (host: string) => toLoopback().finally(() => asked.push(host));
  const answer = await postJson(
    { url: `http://hook.test:${hook.port}/`, body: "{}" },
    { resolveHost, allowPrivate: true },
  );
  expect([answer, asked]).toMatchObject([{ status: 200 }, ["hook.test"]]);
});

test("each way of not getting an answer is named", async () => {
  const rules = { resolveHost: () => Promise.reject(new Error("No such host")), allowPrivate: true };
  const [silent, rude] = [await receiver(() => null), await receiver((_count, response) => response.destroy())];
  const post = (url: string, more = {}) => postJson({ url, body: "{}" }, { ...rules, ...more });
  expect(await post("http://hook.test/")).toEqual({ fault: "unknown_host" });
  expect(await post(silent.url, { timeoutMs: 20 })).toEqual({ fault: "timeout" });
  expect(await post(rude.url)).toEqual({ fault: "unreachable" });
  expect(await post(rude.url.replace("http", "https"))).toEqual({ fault: "certificate" });
  expect(await post(rude.url, { allowPrivate: false })).toEqual({ fault: "forbidden_address" });
});

test("an answer that never ends is not waited for", async () => {
  const endless = await receiver((_count, response) => response.write("x".repeat(100_000)));
  const answer = await postJson(
    { url: endless.url, body: "{}" },
    { resolveHost: toLoopback, allowPrivate: true, timeoutMs: 1e6 },
  );
  expect(answer).toMatchObject({ status: 200 });
});
