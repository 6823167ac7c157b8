// Joins our markup to Gradio: clicks become its events, and its updates are announced and scrolled to.
import { $, actions, box, checkContact, connect, hint, isKiosk, send, visitor } from "./shared.js";
import { paintPhoto, prepareSenses, takePhotoText } from "./senses.js";
import { noteActivity, resetKiosk, watchForIdleness } from "./idle.js";
import { paintSide } from "./laptop.js";
import { forgetPosition, locate, position } from "./position.js";
import { spokenText } from "./spoken.js";
import { reopenStream } from "./stream.js";
import "./map/element.js";

const PATIENCE_MS = 15000;
let unconfirmed = null; // The timer of a question that the server has not yet shown.
let seen = { turn: null, outcome: null, spoken: "" };
let dialogWanted = false;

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
function request(question, details, putBack) {
  if (!question.trim() || unconfirmed || $(".talk .pending")) return false;
  unconfirmed = setTimeout(() => {
    unconfirmed = null;
    hint("no_contact");
    putBack?.();
  }, PATIENCE_MS);
  hint(null);
  send("ask", { question, ...details, here: position, shown: details.kind === "question" ? takePhotoText() : "" });
  focusBox();
  return true;
}

function ask(question, kind) {
  if (!request(question, { kind }, () => box().value || setBox(question))) return;
  setBox("");
  setMode("question");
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
  locate: ({ dataset: { question, kind } }) => locate(() => request(question, { kind })),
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
    visitor.language = button.dataset.language;
    send("pick");
  },
  close: (button) => button.closest("dialog").close(),
  startOver() {
    forgetPosition();
    if (isKiosk()) return resetKiosk();
    takePhotoText();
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
    if (turn) noteActivity(); // Waiting for an answer is not idleness.
  }
  if (now.spoken !== seen.spoken) Object.assign($("#announcer"), { lang: turn?.lang ?? "", textContent: now.spoken });
  if (seen.outcome === "pending" && now.outcome !== "pending" && document.activeElement.matches("body, .halt")) focusBox();
  seen = now;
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
    if (!target.matches("dialog")) return;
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
const awaited = new Set(["bar", "talk", "question_box", "dialog"]);

/** Each of Gradio's components calls this once it is in the page. */
function mounted(region, { trigger, props, watch }) {
  watch("value", () => painters[region]?.(props.value));
  if (region === "bar") connect(trigger);
  if (!awaited.delete(region) || awaited.size) return;
  paintBar();
  listen($("#page"));
  prepareSenses();
  reopenStream(() => send("reopen"));
  $("#page").dataset.maps = mapApp();
  setInterval(() => $("#page :is(.pending, progress)") && checkContact(), 2000);
  if (isKiosk()) watchForIdleness();
  $("#page").dataset.ready = "";
  if (!isKiosk() && matchMedia("(pointer: fine)").matches) box().focus();
  // The first drawing dates from the server's start. Gradio listens only once every component is in.
  setTimeout(() => send("arrive"));
}

window.localguide = { mounted };
