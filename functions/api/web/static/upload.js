// Sends each file straight to storage, with progress, and follows its import.

/** @typedef {{ url: string, fields: Record<string, string> }} Target */
/** @typedef {{ reply: string, progress: number, isOver: boolean, hasFailed: boolean }} Progress */

const POLL_MS = 700;

const uploads = /** @type {HTMLElement | null} */ (document.querySelector("[data-uploads]"));
const form = uploads?.closest("form");
if (uploads && form) start(uploads, form);

/** @param {HTMLElement} uploads @param {HTMLFormElement} form */
function start(uploads, form) {
  const { origin, sending = "", failed, unheard = "", open = "" } = uploads.dataset;
  const picker = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("[type=submit]"));

  /**
   * Calls one of the page's actions. It throws a refusal, and gives null when no answer came.
   * @param {string} action @param {Record<string, string>} fields @returns {Promise<unknown>}
   */
  async function act(action, fields) {
    const body = new FormData(form);
    body.delete("file");
    for (const [name, value] of Object.entries({ ...fields, do: action })) body.set(name, value);
    const headers = { accept: "application/json" };
    const response = await fetch(location.pathname, { method: "POST", body, headers }).catch(() => null);
    if (!response || response.status >= 500) return null;
    const answer = await response.json().catch(() => null);
    if (answer?.problem) throw new Error(answer.problem);
    return response.ok ? answer : null;
  }

  /**
   * Unlike fetch, XMLHttpRequest tells how much has been sent.
   * @param {Target} target @param {File} file @param {(share: number) => void} onProgress @returns {Promise<void>}
   */
  function store({ url, fields }, file, onProgress) {
    const [body, request, address] = [new FormData(), new XMLHttpRequest(), new URL(url)];
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
    body.append("file", file);
    return new Promise((resolve, reject) => {
      request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
      request.onloadend = () => (request.status >= 200 && request.status < 300 ? resolve() : reject(new Error(failed)));
      // A server on a laptop may be open under another name than the one it knows itself by.
      request.open("POST", address.origin === origin ? address.pathname : url);
      request.send(body);
    });
  }

  /** @param {File} file */
  function addRow(file) {
    const row = uploads.appendChild(Object.assign(document.createElement("li"), { className: "sending" }));
    const name = row.appendChild(Object.assign(document.createElement("strong"), { textContent: file.name }));
    const bar = row.appendChild(document.createElement("progress"));
    const status = row.appendChild(Object.assign(document.createElement("p"), { className: "small verbatim" }));
    return {
      /** @param {string} text @param {number} [progress] */
      show(text, progress = bar.value) {
        [status.textContent, bar.value] = [text, progress];
      },
      /** @param {string} text @param {boolean} hasFailed */
      end(text, hasFailed) {
        [status.textContent, bar.hidden] = [text, true];
        row.classList.add(hasFailed ? "failed" : "imported");
      },
      /** @param {string} id */
      link(id) {
        const href = `${location.pathname}/${id}`;
        row.append(
          Object.assign(document.createElement("a"), {
            href,
            textContent: open,
            ariaLabel: `${open}: ${name.textContent}`,
          }),
        );
      },
    };
  }

  /** The import goes on whether or not it is watched, so a lost request is only asked again. @param {string} id @param {ReturnType<typeof addRow>} row */
  async function follow(id, row) {
    row.link(id);
    for (;;) {
      const underWay = uploads.querySelectorAll("progress:not([hidden])").length;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS * underWay));
      const upload = /** @type {Progress | null} */ (await act("progress", { item: id }));
      if (upload?.isOver) return row.end(upload.reply, upload.hasFailed);
      row.show(upload?.reply ?? unheard, upload?.progress);
    }
  }

  /** @param {File} file */
  async function send(file) {
    const row = addRow(file);
    /** @param {unknown} error */
    const fail = (error) => row.end(/** @type {Error} */ (error).message, true);
    row.show(sending, 0);
    try {
      const fields = { filename: file.name, bytes: String(file.size) };
      const slot = /** @type {{ id: string, target: Target } | null} */ (await act("presign", fields));
      if (!slot) throw new Error(failed);
      await store(slot.target, file, (share) => row.show(`${sending} ${Math.floor(100 * share)}%`, share));
      follow(slot.id, row).catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    /** @param {Event} leaving */
    const warn = (leaving) => leaving.preventDefault();
    addEventListener("beforeunload", warn);
    button.disabled = true;
    for (const file of [...(picker.files ?? [])]) await send(file);
    picker.value = "";
    button.disabled = false;
    removeEventListener("beforeunload", warn);
  });
}
