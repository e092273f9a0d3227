// Copy buttons, the browser's time zone, and a guard against sending twice.

for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-copied]"))) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling?.textContent ?? "");
    button.textContent = button.dataset.copied ?? "";
  });
}

const zones = /** @type {HTMLSelectElement | null} */ (document.querySelector("[data-guess-zone] select"));
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones?.value === "UTC" && ownZone && ownZone !== "Etc/Unknown") {
  // Browsers differ over the names of some zones, such as Calcutta and Kolkata.
  if (![...zones.options].some(({ value }) => value === ownZone)) zones.add(new Option(ownZone));
  zones.value = ownZone;
}

/** A download or a failed request leaves the page in place, so a form is only held for a moment. */
const BUSY_MS = 4000;
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented) return;
  if (form.ariaBusy === "true") return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => form.removeAttribute("aria-busy"), BUSY_MS);
});
