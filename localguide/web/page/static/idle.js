// A kiosk's start over, and the idle reset with its warning.
import { $, actions } from "./shared.js";
import { checkContact, endVisit, save, visit } from "./visit.js";

const LONGEST_WARNING_SECONDS = 20;
let reportedActive = null;
let resetting = false;

/** Until somebody touches the page, there is nothing to clear. Once it warns, only its button counts. */
export function noteActivity() {
  if (!$("#idle")?.open) visit.lastActive = Date.now();
}

actions.stay = () => {
  $("#idle").close();
  noteActivity();
};

/** Loading the page afresh also drops what Gradio, the box's undo history and the microphone hold. */
export function resetKiosk() {
  if (resetting) return;
  resetting = true;
  delete $("#page").dataset.ready;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  endVisit();
}

/** Warns or resets, as is due. Returns whether the visit goes on. */
export function checkIdleness() {
  if (visit.lastActive === null || resetting) return !resetting;
  const allowed = Number($(".bar").dataset.idle), warning = Math.min(LONGEST_WARNING_SECONDS, allowed / 2);
  const left = allowed - (Date.now() - visit.lastActive) / 1000;
  if (left <= 0) resetKiosk();
  else if (left <= warning) {
    $(".countdown").textContent = Math.ceil(left);
    $(".countdown").style.setProperty("--left", left / warning);
    if (!$("#idle").open) $("#idle").showModal();
  }
  return !resetting;
}

export function watchForIdleness() {
  for (const type of ["pointerdown", "click", "keydown", "input", "wheel", "touchmove"]) {
    addEventListener(type, noteActivity, { capture: true, passive: true });
  }
  // A long press offers "open in a new tab" and "save as"; a dropped file would replace the page.
  for (const type of ["contextmenu", "dragstart", "dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
  addEventListener("keydown", (event) => event.key === "Escape" && $("#idle").open && event.preventDefault(), { capture: true });
  addEventListener("cancel", (event) => event.target.id === "idle" && event.preventDefault(), { capture: true });
  setInterval(() => {
    // The server keeps the same clock, for a tab that vanishes.
    if (!checkIdleness() || visit.lastActive === reportedActive) return;
    reportedActive = visit.lastActive;
    save();
    checkContact();
  }, 500);
}
