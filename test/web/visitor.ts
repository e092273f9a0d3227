import type { Spotter } from "../support/spotter.ts";

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" }));
const decoded = (html: string) => html.replace(/&(\w+|#39);/g, (whole, name) => ENTITIES.get(name) ?? whole);
const textOf = (html: string) =>
  decoded(html.replace(/<[^>]+>/g, " "))
    .replace(/\s+/g, " ")
    .trim();

type Fields = Record<string, string | string[] | File>;

/** A browser without scripts: it keeps cookies, follows redirects within the site, and posts a page's forms. */
export function visitor(url: string, usualHeaders: Record<string, string> = {}) {
  const cookies = new Map<string, string>();

  async function request(path: string, body?: FormData, headers: Record<string, string> = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const method = body ? "POST" : "GET";
    const response = await fetch(url + path, {
      method,
      body,
      redirect: "manual",
      headers: { cookie, ...usualHeaders, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const html = await response.text();
    const part = (pattern: RegExp) => textOf(pattern.exec(html)?.[1] ?? "");
    return {
      path,
      html,
      status: response.status,
      headers: response.headers,
      text: part(/<main[^>]*>(.*)<\/main>/s),
      notice: part(/role="status"><p>(.*?)<\/p>/s),
      secret: part(/role="status">.*?<code>(.*?)<\/code>/s),
      problem: part(/role="alert">(.*?)<\/div>/s),
      links: [...html.matchAll(/<a [^>]*href="([^"]+)"/g)].map(([, href]) => decoded(href)),
      /** The value of the first input with this name. */
      valueOf: (name: string) => decoded(new RegExp(`name="${name}" value="([^"]*)"`).exec(html)?.[1] ?? ""),
      textArea: (name: string) =>
        decoded(new RegExp(`<textarea name="${name}"[^>]*>(.*?)</textarea>`, "s").exec(html)?.[1] ?? ""),
    };
  }

  async function followed(answer: Awaited<ReturnType<typeof request>>) {
    const location = answer.headers.get("location");
    return location?.startsWith("/") ? followed(await request(location)) : answer;
  }
  const open = async (path: string) => followed(await request(path));

  function post(path: string, fields: Fields, headers: Record<string, string> = { origin: url }) {
    const form = new FormData();
    for (const [name, values] of Object.entries(fields)) for (const value of [values].flat()) form.append(name, value);
    return request(path, form, headers);
  }

  /** Opens the page, and sends the hidden fields of its first form for `action`, with `fields` over them. */
  async function submit(path: string, action: string, fields: Fields = {}) {
    const { html, status } = await open(path);
    const form = html.match(/<form.*?<\/form>/gs)?.find((each) => each.includes(`name="do" value="${action}"`));
    if (!form) throw new Error(`${path} (${status}) has no form for ${action}`);
    const hidden = [...form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)];
    return followed(
      await post(path, { ...Object.fromEntries(hidden.map(([, name, value]) => [name, decoded(value)])), ...fields }),
    );
  }

  return { cookies, request, open, post, submit };
}

/** A new athlete, with a browser that is signed in and their API client. */
export async function signedIn(spotter: Spotter, profile: Record<string, unknown> = {}) {
  const api = await spotter.athlete({ onboarded: true, ...profile });
  const browser = visitor(spotter.url);
  await browser.submit("/sign-in", "token", { token: api.token });
  return { api, ...browser };
}
