/** Copy buttons, the browser's time zone, a guard against sending twice, and a draft of the words being dictated. */
export const FORM_SCRIPT = `
for (const button of document.querySelectorAll("[data-copied]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = button.dataset.copied;
  });
}

const zones = document.querySelector("[data-guess-zone] select");
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones?.value === "UTC" && ownZone && ownZone !== "Etc/Unknown") {
  // Browsers differ over the names of some zones, such as Calcutta and Kolkata.
  if (![...zones.options].some(({ value }) => value === ownZone)) zones.add(new Option(ownZone));
  zones.value = ownZone;
}

// A download or a failed request leaves the page in place, so a form is only held for a moment.
const BUSY_MS = 4000;
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  if (form.ariaBusy === "true") return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), BUSY_MS);
});

// The words outlive a lost connection or an ended session: only a page that tells of their arrival forgets them.
const box = document.querySelector("[data-draft]");
if (box) {
  const key = "draft " + box.dataset.draft;
  const draft = JSON.parse(sessionStorage.getItem(key));
  const hasArrived = document.querySelector("[role=status]") || location.search.startsWith("?said=");
  if (draft?.isSent && hasArrived) sessionStorage.removeItem(key);
  else if (draft && !box.value) [box.value, box.form.elements.date.value] = [draft.text, draft.date];
  if (box.form.elements.date.value) box.form.querySelector("details").open = true;
  const keep = (isSent) =>
    sessionStorage.setItem(key, JSON.stringify({ text: box.value, date: box.form.elements.date.value, isSent }));
  if (box.value) keep(false);
  box.form.addEventListener("input", () => keep(false));
  box.form.addEventListener("submit", () => keep(true));
}
`;
