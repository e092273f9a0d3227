// Evaluated in a page. It unfolds everything, and lists what would be hard to read or to reach.
(() => {
  const MIN_CONTRAST = 4.5;
  const faults = new Set();
  const describe = (element) => `<${element.localName}> ${element.textContent.trim().slice(0, 40)}`;
  for (const details of document.querySelectorAll("details")) details.open = true;

  const { clientWidth, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`Scrolls sideways: ${scrollWidth} px`);

  const channelsOf = (colour) => colour.match(/[\d.]+/g).map(Number);
  function luminanceOf(colour) {
    const [red, green, blue] = channelsOf(colour)
      .map((channel) => channel / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  function backgroundOf(element) {
    const { backgroundColor } = getComputedStyle(element);
    return channelsOf(backgroundColor)[3] === 0 ? backgroundOf(element.parentElement) : backgroundColor;
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest("textarea, select") || !element.checkVisibility()) continue;
    const style = getComputedStyle(element);
    const ink = element instanceof SVGElement ? style.fill : style.color;
    const [dark, light] = [ink, backgroundOf(element)].map(luminanceOf).sort((a, b) => a - b);
    if ((light + 0.05) / (dark + 0.05) < MIN_CONTRAST) faults.add(`Faint: ${describe(element)}`);

    if (element.closest(".numbers")) continue;
    range.selectNode(text);
    const [own, frame] = [range, element.closest("a.button, button, .tabs a, .card, body")].map((each) =>
      each.getBoundingClientRect(),
    );
    if (own.left < frame.left - 1 || own.right > frame.right + 1) faults.add(`Sticks out: ${describe(element)}`);
  }

  for (const control of document.querySelectorAll("input:not([type=hidden]), select, textarea")) {
    if (!(control.ariaLabel ?? control.labels[0]?.textContent)?.trim()) faults.add(`No label: ${control.name}`);
  }
  for (const control of document.querySelectorAll("a, button")) {
    if (!(control.ariaLabel ?? control.textContent).trim()) faults.add(`No name: ${control.outerHTML.slice(0, 60)}`);
  }
  return [...faults];
})();
