// Joins our markup to Gradio: clicks become its events, and its updates are announced and scrolled to.
import { $, actions, box, hint, ignoreSecondTap, isKiosk } from "./shared.js";
import { PATIENCE_MS, beginVisit, isReturning, noteDrawing, save, send, visit } from "./visit.js";
import { closeDialogsOnBack } from "./back.js";
import { paintPhoto, photo, prepareSenses, setPhoto, detachPhoto } from "./senses.js";
import { checkIdleness, noteActivity, resetKiosk, watchForIdleness } from "./idle.js";
import { paintSide } from "./laptop.js";
import { forgetPosition, locate, position } from "./position.js";
import { spokenText } from "./spoken.js";
import { reopenStream } from "./stream.js";
import "./map/element.js";

let unconfirmed = null; // The timer of a question that the server has not yet shown.
let seen = { turn: null, outcome: null, spoken: "" };
let dialogWanted = false;
let asked = null; // What was sent from the box and has no answer yet, with the turn that came before it.

const focusBox = () => (matchMedia("(pointer: fine)").matches ? box() : $(".talk")).focus({ preventScroll: true });

const mapOf = (button) => button.closest(".map").querySelector("city-map");

function setBox(text) {
  box().value = text;
  box().dispatchEvent(new Event("input", { bubbles: true }));
}

/** What the box is for: "question", unless one of the chips above it is pressed. */
const mode = () => $(".modes [aria-pressed=true]")?.dataset.kind ?? "question";

function setMode(kind) {
  for (const chip of document.querySelectorAll(".modes button")) chip.ariaPressed = chip.dataset.kind === kind;
  box().placeholder = box().ariaLabel = ($(".modes [aria-pressed=true]") ?? $(".modes")).dataset.prompt;
}

/** False where the last request is still under way. */
function request(question, details) {
  if (!question.trim() || unconfirmed || $(".talk .pending")) return false;
  unconfirmed = setTimeout(() => {
    unconfirmed = null;
    hint("no_contact");
    putBack();
  }, PATIENCE_MS);
  hint(null);
  ignoreSecondTap();
  const attached = details.kind === "question" && !details.turn ? detachPhoto() : null;
  send("ask", { question, ...details, here: position, shown: attached?.text ?? "", description: attached?.description ?? "" });
  focusBox();
  return true;
}

function ask(question, kind) {
  const sent = { question, kind, photo, after: seen.turn };
  if (!request(question, { kind })) return;
  asked = sent;
  setBox("");
  setMode("question");
}

/** Returns a question that never got its answer to the box, unless something else has been typed there. */
function putBack() {
  if (asked && !box().value) {
    setBox(asked.question);
    setMode(asked.kind);
    setPhoto(asked.photo);
  }
  asked = null;
}

const typedFields = () => [...document.querySelectorAll("#question, .compare [name]")];

const unsent = () => ({ typed: typedFields().map((field) => field.value), kind: mode(), photo, asked });

function restore(kept) {
  typedFields().forEach((field, at) => kept.typed?.[at] && (field.value = kept.typed[at]));
  if (!kept.typed) return;
  setBox(box().value);
  setMode(kept.kind);
  setPhoto(kept.photo);
  asked = kept.asked;
}

function openSheet(name, details) {
  dialogWanted = true;
  send(name, details);
}

Object.assign(actions, {
  ask: () => ask(box().value, mode()),
  suggest: (button) => ask(button.textContent, "question"),
  mode({ dataset: { kind } }) {
    setMode(kind === mode() ? "question" : kind);
    box().focus();
  },
  research: (button) => request(button.dataset.place, { kind: "research", turn: button.closest(".turn").dataset.turn }),
  change: (form) => request(form.elements.change.value, { kind: "change", turn: form.dataset.turn }) && form.reset(),
  revise({ dataset: { kind, turn, name }, ariaLabel, textContent }) {
    request(ariaLabel ?? textContent, { kind, turn, name });
  },
  locate: ({ dataset: { question, kind, turn } }) => locate(() => request(question, { kind, turn })),
  zoom: (button) => mapOf(button).zoom(Number(button.dataset.factor)),
  fit: (button) => mapOf(button).fit(),
  stop() {
    send("stop");
    focusBox();
  },
  source: ({ dataset }) => openSheet("source", { turn: dataset.turn, number: dataset.number }),
  phone: ({ dataset }) => openSheet("phone", { turn: dataset.turn }),
  vote(button) {
    if (button.ariaDisabled === "true") return;
    send("vote", { turn: button.dataset.turn, up: button.dataset.up });
    hint("thanks", 2500);
  },
  languages: () => $("#languages").showModal(),
  pick(button) {
    $("#languages").close();
    visit.language = button.dataset.language;
    send("pick");
  },
  close: (button) => button.closest("dialog").close(),
  startOver() {
    forgetPosition();
    if (isKiosk()) return resetKiosk();
    asked = null;
    detachPhoto();
    setBox("");
    setMode("question");
    hint(null);
    send("clear");
    actions.show({ dataset: { view: "talk" } });
    focusBox();
  },
});

function paintBar() {
  const { language, direction, title, colours } = $(".bar").dataset;
  document.documentElement.lang = language;
  // Gradio marks each of its components as left to right.
  for (const element of document.querySelectorAll("html, #page, #page .block")) element.dir = direction;
  document.title = title;
  $("#colours").textContent = colours;
}

function paintTalk() {
  const turn = [...document.querySelectorAll(".talk .turn")].at(-1);
  const now = { turn: turn?.dataset.turn, outcome: turn?.dataset.outcome, spoken: turn ? spokenText(turn) : "" };
  if (now.turn !== seen.turn) {
    clearTimeout(unconfirmed);
    unconfirmed = null;
  }
  if (now.turn !== seen.turn || now.outcome !== seen.outcome || now.outcome === "pending") {
    $(".talk").scrollTo({ top: turn ? turn.offsetTop - 16 : 0 });
    if (turn && "ready" in $("#page").dataset) noteActivity(); // Waiting for an answer is not idleness.
  }
  if (now.spoken !== seen.spoken) Object.assign($("#announcer"), { lang: turn?.lang ?? "", textContent: now.spoken });
  if (seen.outcome === "pending" && now.outcome !== "pending" && document.activeElement.matches("body, .halt")) focusBox();
  seen = now;
}

/** Every drawing ends with the bookmark. A returning visitor sees the page only once it is theirs again. */
function paintBookmark() {
  const before = { ...visit }, kept = noteDrawing(), isBack = kept && isReturning;
  if (isBack) restore(kept);
  const isShown = asked && seen.turn !== asked.after && $(".talk .turn:last-of-type .asked")?.textContent === asked.question.trim();
  if (isShown && seen.outcome !== "pending") asked = null;
  else if (asked && !isShown && (isBack || before.city !== visit.city || before.profile !== visit.profile)) {
    clearTimeout(unconfirmed);
    unconfirmed = null;
    putBack();
    hint("interrupted");
  }
  save();
  if (isBack) show();
}

function show() {
  if (isKiosk() && !checkIdleness()) return;
  $("#page").dataset.view = $("#side") ? visit.view : "talk";
  paintSide();
  $("#page").dataset.ready = "";
  if (!isKiosk() && matchMedia("(pointer: fine)").matches) box().focus();
}

function paintDialog(html) {
  if (!dialogWanted || !html) return;
  dialogWanted = false;
  const dialog = $("#dialog");
  dialog.innerHTML = html;
  dialog.showModal();
  if (!dialog.querySelector("img")) dialog.querySelector("mark")?.scrollIntoView({ block: "center" });
}

function listen(page) {
  for (const [type, key] of [["click", "do"], ["submit", "submit"], ["change", "change"]]) {
    page.addEventListener(type, (event) => {
      const element = event.target.closest(`[data-${key}]`);
      if (!element) return;
      if (type === "submit") event.preventDefault();
      actions[element.dataset[key]](element);
    });
  }
  // A click that lands on the dialog itself, and not on its content, is on the backdrop.
  page.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    if (!target.matches("dialog:not(#idle)")) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  });
  page.addEventListener("keydown", (event) => {
    if (event.target !== box() || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    actions.ask();
  });
  page.addEventListener("input", ({ target }) => {
    if (target !== box()) return;
    target.style.height = "";
    if (target.value) target.style.height = `${target.scrollHeight}px`;
  });
}

/** Returns the kind of link that opens this device's map, if it has one. An iPad says that it is a Mac. */
function mapApp() {
  if (/iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints) return "apple";
  return /Android|Mobile/.test(navigator.userAgent) ? "geo" : "";
}

const painters = { bar: paintBar, talk: paintTalk, question_box: paintPhoto, dialog: paintDialog, side: paintSide };
// After the other regions of the same drawing.
painters.bookmark = () => setTimeout(paintBookmark);
const awaited = new Set(["bar", "talk", "question_box", "dialog", "bookmark"]);
let sendToGradio;

/** Each of Gradio's components calls this once it is in the page. */
function mounted(region, { trigger, props, watch }) {
  watch("value", () => painters[region]?.(props.value));
  if (region === "bar") sendToGradio = trigger;
  if (!awaited.delete(region) || awaited.size) return;
  paintBar();
  listen($("#page"));
  prepareSenses();
  reopenStream(() => send("reopen"));
  $("#page").dataset.maps = mapApp();
  closeDialogsOnBack($("#page"));
  beginVisit(sendToGradio, unsent);
  if (isKiosk()) watchForIdleness();
  if (!isReturning) show();
}

window.localguide = { mounted };
