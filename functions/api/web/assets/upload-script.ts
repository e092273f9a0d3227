/** Sends each file straight to storage, with progress, and follows its import. */
export const UPLOAD_SCRIPT = `
const POLL_MS = 700;
const uploads = document.querySelector("[data-uploads]");

/** Calls one of the upload page's actions. Anything but JSON is that page showing a refusal. */
async function act(form, action, fields) {
  const body = new FormData(form);
  body.delete("file");
  for (const [name, value] of Object.entries({ ...fields, do: action })) body.set(name, value);
  const response = await fetch(location.pathname, { method: "POST", body }).catch(() => null);
  if (response?.ok) return response.json();
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  throw new Error(page.querySelector("[role=alert]")?.textContent ?? uploads.dataset.failed);
}

/** Unlike fetch, XMLHttpRequest tells how much has been sent. */
const store = ({ url, fields }, file, onProgress) => new Promise((resolve, reject) => {
  const body = new FormData();
  for (const [name, value] of [...Object.entries(fields), ["file", file]]) body.append(name, value);
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  request.onloadend = () => (request.status >= 200 && request.status < 300 ? resolve() : reject(new Error(uploads.dataset.failed)));
  // A server on a laptop may be open under another name than the one it knows itself by.
  const target = new URL(url);
  request.open("POST", target.origin === uploads.dataset.origin ? target.pathname : url);
  request.send(body);
});

function addRow(file) {
  const row = uploads.appendChild(document.querySelector("template").content.firstElementChild.cloneNode(true));
  const [link, bar, status] = row.children;
  link.textContent = file.name;
  return {
    link,
    show(text, progress) {
      status.textContent = text;
      bar.hidden = progress === undefined;
      bar.value = progress ?? 0;
    },
    end(text, hasFailed) {
      this.show(text);
      row.classList.add(hasFailed ? "failed" : "imported");
    },
  };
}

async function follow(form, id, row) {
  row.link.href = location.pathname + "/" + id;
  for (let isOver = false; !isOver; ) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS * uploads.querySelectorAll("progress:not([hidden])").length));
    const upload = await act(form, "progress", { item: id });
    isOver = upload.isOver;
    if (isOver) row.end(upload.reply, upload.hasFailed);
    else row.show(upload.reply, upload.progress);
  }
}

uploads?.closest("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const button = form.querySelector("[type=submit]");
  const warn = (leaving) => leaving.preventDefault();
  addEventListener("beforeunload", warn);
  button.disabled = true;
  for (const file of [...form.elements.file.files]) {
    const row = addRow(file);
    const fail = (error) => row.end(error.message, true);
    row.show(uploads.dataset.sending, 0);
    try {
      const { id, target } = await act(form, "presign", { filename: file.name, bytes: file.size });
      await store(target, file, (share) => row.show(uploads.dataset.sending + " " + Math.floor(100 * share) + "%", share));
      follow(form, id, row).catch(fail);
    } catch (error) {
      fail(error);
    }
  }
  form.elements.file.value = "";
  button.disabled = false;
  removeEventListener("beforeunload", warn);
});
`;
