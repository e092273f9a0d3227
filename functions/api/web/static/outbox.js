// Sets and dictations are stored on the device first, and then sent in order. Each has a key, so it counts once.

/** @typedef {{ key: string, fields: Record<string, string>, label: string, formId: string, atMs: number }} Entry */

const RETRY_MS = 15_000;
const TIMEOUT_MS = 20_000;

const outbox = /** @type {HTMLDetailsElement | null} */ (document.querySelector("[data-outbox]"));
const box = /** @type {HTMLTextAreaElement | null} */ (document.querySelector("[data-draft]"));
if (outbox && box) start(outbox, box);

/** @param {HTMLDetailsElement} outbox @param {HTMLTextAreaElement} box */
function start(outbox, box) {
  const { outbox: athleteId, csrf = "", sending, waiting, signedOut, remove = "" } = outbox.dataset;
  const [summary, list] = outbox.children;
  const problem = /** @type {HTMLElement} */ (outbox.nextElementSibling);
  const date = /** @type {HTMLInputElement} */ (box.form?.elements.namedItem("date"));
  const [outboxKey, draftKey] = [`outbox ${athleteId}`, `draft ${athleteId}`];
  let [isSending, hasFailed, isSignedOut] = [false, false, false];

  /** @returns {Entry[]} */
  const entries = () => JSON.parse(localStorage.getItem(outboxKey) ?? "[]");
  /** @param {Entry[]} all */
  const keep = (all) => localStorage.setItem(outboxKey, JSON.stringify(all));
  /** @param {Entry} entry */
  const drop = ({ key }) => keep(entries().filter((each) => each.key !== key));
  const keepDraft = () => sessionStorage.setItem(draftKey, JSON.stringify({ text: box.value, date: date.value }));

  /** @param {{ text?: string, date?: string }} words */
  function putInBox({ text = "", date: day = "" }) {
    if (!box.value.includes(text)) box.value = text.includes(box.value) ? text : `${text}\n${box.value}`;
    date.value ||= day;
    if (date.value) date.closest("details")?.setAttribute("open", "");
    keepDraft();
  }

  /** @param {Entry} entry @param {boolean} isEntered */
  function mark({ formId, fields }, isEntered) {
    const form = document.getElementById(formId);
    form?.classList.toggle("entered", isEntered);
    for (const button of form?.querySelectorAll("button") ?? []) button.disabled = isEntered;
    for (const input of form?.querySelectorAll("input") ?? [])
      if (input.type === "text") input.value = fields[input.name];
  }

  /** The entry is not logged, and what was typed is there to be put right. @param {Entry} entry */
  function giveBack(entry) {
    drop(entry);
    mark(entry, false);
    if (!entry.formId) putInBox(entry.fields);
    show();
  }

  function show() {
    const all = entries();
    outbox.hidden = all.length === 0;
    summary.textContent = hasFailed ? `${isSignedOut ? signedOut : waiting} ${all.length}` : (sending ?? "");
    list.replaceChildren(
      ...all.map((entry) => {
        const [item, button] = [document.createElement("li"), document.createElement("button")];
        Object.assign(button, { textContent: remove, className: "danger", onclick: () => giveBack(entry) });
        item.append(entry.label, button);
        return item;
      }),
    );
  }

  /** The wait is sent in place of the time, which the device may have wrong. @param {Entry} entry */
  function post({ key, fields, atMs }) {
    const body = new URLSearchParams({ ...fields, key, csrf, waitedMs: String(Math.max(0, Date.now() - atMs)) });
    return fetch("/", {
      method: "POST",
      body,
      headers: { accept: "application/json" },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }

  /** Gives the page to go to, once the last entry has arrived. It throws when the entry must wait. @param {Entry} entry */
  async function send(entry) {
    const response = await post(entry);
    // After a new sign-in, or once the server is well again, it can still be sent.
    isSignedOut = response.status === 401 || response.status === 403;
    if (isSignedOut || response.status === 429 || response.status >= 500) throw new Error(response.statusText);
    /** @type {{ to?: string, problem?: string }} */
    const answer = await response.json();
    if (answer.problem) Object.assign(problem, { textContent: answer.problem, hidden: false });
    if (!answer.to || new URL(answer.to, location.href).searchParams.has("again")) giveBack(entry);
    else drop(entry);
    return answer.to;
  }

  async function sendAll() {
    if (isSending) return;
    isSending = true;
    try {
      let to;
      for (let [next] = entries(); next; [next] = entries()) to = await send(next);
      hasFailed = false;
      // A new page would take away a figure that is being typed, or a refusal that has not been read.
      if (to && problem.hidden && !document.activeElement?.matches(".set input")) location.replace(to);
    } catch {
      hasFailed = true;
    }
    isSending = false;
    show();
  }

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.hasAttribute("data-kept")) return;
    const { csrf: _csrf, ...fields } = Object.fromEntries(
      [...new FormData(form)].map(([name, value]) => [name, `${value}`]),
    );
    const label = fields.text ?? `${form.dataset.kept}: ${fields.load} × ${fields.reps}`;
    const entry = {
      key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
      fields,
      label,
      formId: form.id,
      atMs: Date.now(),
    };
    // Where storage is full or off, this throws, and the browser sends the form as it would without scripts.
    keep([...entries(), entry]);
    event.preventDefault();
    problem.hidden = true;
    if (form === box.form) {
      [box.value, date.value] = ["", ""];
      keepDraft();
    }
    form.querySelector("button")?.focus();
    mark(entry, true);
    show();
    sendAll();
  });

  box.form?.addEventListener("input", keepDraft);
  addEventListener("online", sendAll);
  document.addEventListener("visibilitychange", sendAll);
  setInterval(() => entries().length > 0 && sendAll(), RETRY_MS);
  putInBox(JSON.parse(sessionStorage.getItem(draftKey) ?? "{}"));
  for (const entry of entries()) mark(entry, true);
  show();
  sendAll();
}
