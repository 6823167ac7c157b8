// A kiosk's start over, and the idle reset with its warning.
import { $, reloadOnceServed, send } from "./shared.js";

const LONGEST_WARNING_SECONDS = 20;
let lastActive = null; // Until somebody touches the page, there is nothing to clear.
let resetting = false;

export function noteActivity() {
  lastActive = Date.now();
}

/** Loading the page afresh also drops what Gradio, the box's undo history and the microphone hold. */
export function resetKiosk() {
  if (resetting) return;
  resetting = true;
  send("leave");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  delete $("#page").dataset.ready;
  reloadOnceServed();
}

export function watchForIdleness() {
  const allowed = Number($(".bar").dataset.idle);
  const warning = Math.min(LONGEST_WARNING_SECONDS, allowed / 2);
  for (const type of ["pointerdown", "click", "keydown", "input", "wheel", "touchmove"]) {
    addEventListener(type, noteActivity, { capture: true, passive: true });
  }
  // A long press offers "open in a new tab" and "save as"; a dropped file would replace the page.
  for (const type of ["contextmenu", "dragstart", "dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
  setInterval(() => {
    if (lastActive === null || resetting) return;
    const left = allowed - (Date.now() - lastActive) / 1000;
    const dialog = $("#idle");
    if (left <= 0) return resetKiosk();
    if (left > warning) return dialog.close();
    $(".countdown").textContent = Math.ceil(left);
    $(".countdown").style.setProperty("--left", left / warning);
    if (!dialog.open) dialog.showModal();
  }, 500);
}
