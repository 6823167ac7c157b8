export const $ = (selector) => document.querySelector(selector);
export const box = () => $("#question");
export const isKiosk = () => Boolean($(".bar").dataset.idle);
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What the markup's `data-do`, `data-submit` and `data-change` name. Each gets its element. */
export const actions = {};

const DOUBLE_TAP_MS = 700;
let hintTimer, tapTimer;

/** Stop takes the place of the button that was just tapped, where a second tap would land on it. */
export function ignoreSecondTap() {
  $("#page").dataset.justAsked = "";
  clearTimeout(tapTimer);
  tapTimer = setTimeout(() => delete $("#page").dataset.justAsked, DOUBLE_TAP_MS);
}

/** A line above the box, in the visitor's language. */
export function hint(label, milliseconds) {
  clearTimeout(hintTimer);
  $(".hint").textContent = label ? JSON.parse($(".question-box").dataset.words)[label] : "";
  if (milliseconds) hintTimer = setTimeout(() => hint(null), milliseconds);
}
