// The tab's hold on its visit, which outlasts a reload, a lost connection and a restart of the server.
import { $, hint, isKiosk, pause } from "./shared.js";

const STORED_AS = `localguide ${location.pathname}`;
const CHECK_MS = 2000, SILENCE_MS = 6000;
export const PATIENCE_MS = 15000;
let trigger, readUnsent;
let hasArrived = false, isLeaving = false, isEnded = false;
let drawnAt = performance.now(), awaitedSince = null;
let reported = Promise.resolve();

/** A browser may refuse its storage. The visit then lasts as long as the page. */
function inStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const stored = inStorage((storage) => JSON.parse(storage.getItem(STORED_AS)));
const newKey = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const isReturning = Boolean(stored);

/** The server's `Bookmark`, and what only the page needs. `language` is null until the visitor picks one. */
export const visit = { key: newKey(), language: null, view: "talk", lastActive: null, ...stored };

const bookmark = ({ key, city, profile, conversation, has_turns } = visit) => ({ key, city, profile, conversation, has_turns });

/** A browser writes its storage to disk, so a kiosk leaves the visitor's words with the server instead. */
export function save() {
  if (isEnded) return;
  if (hasArrived && !isKiosk()) visit.unsent = readUnsent();
  inStorage((storage) => storage.setItem(STORED_AS, JSON.stringify(visit)));
}

/** Resolves to whether the server answered. One at a time, so that nothing comes after the end of a visit. */
function tell(method) {
  const unsent = method === "PUT" && isKiosk() ? (hasArrived ? JSON.stringify(readUnsent()) : null) : "";
  const request = { method, body: JSON.stringify({ key: visit.key, unsent }), keepalive: true };
  return fetch("visit", { ...request, signal: AbortSignal.timeout(SILENCE_MS) }).then((response) => response.status < 500, () => false);
}

const report = () => (reported = reported.then(() => tell(isEnded ? "DELETE" : "PUT")));

/** With the server down, the browser would put its own error page in our place. */
async function reloadOnceServed() {
  if (isLeaving) return;
  isLeaving = true;
  while (!(await report())) await pause(CHECK_MS / 2);
  while (isEnded && history.state?.dialog) await pause(20); // Going back from it would cancel the reload.
  location.replace(location.pathname);
}

/** Tells the server that the visitor is there. Gradio sends no more events once it has lost the server. */
export async function checkContact() {
  if (isLeaving || (await report())) return;
  hint("no_contact");
  reloadOnceServed();
}

/** `seen` is what was on the screen when the visitor decided, where that was earlier than now. */
export function send(name, details = {}, seen = visit) {
  if (isEnded) return;
  save();
  awaitedSince ??= performance.now();
  trigger(`do_${name}`, { language: visit.language, visit: bookmark(seen), ...details });
  checkContact();
}

/** Has the server and the browser forget the visit, and loads a fresh page. */
export function endVisit() {
  isEnded = true;
  inStorage((storage) => storage.removeItem(STORED_AS));
  reloadOnceServed();
}

/** Notes what a drawing has put on the screen. Returns what was unsent, if this is the page's first. */
export function noteDrawing() {
  const { city, profile, conversation, unsent } = $("#bookmark").dataset, isFirst = !hasArrived;
  Object.assign(visit, { city, profile, conversation, has_turns: Boolean($(".talk .turn")) });
  [drawnAt, awaitedSince, hasArrived] = [performance.now(), null, true];
  return isFirst ? (isKiosk() ? JSON.parse(unsent || "{}") : (visit.unsent ?? {})) : null;
}

/** `unsent` returns what the visitor has typed and not yet had an answer to. */
export function beginVisit(gradioTrigger, unsent) {
  [trigger, readUnsent] = [gradioTrigger, unsent];
  // Until the first drawing, the screen shows the city that the server was started with.
  const { city, profile } = $("#bookmark").dataset;
  if (!isReturning) Object.assign(visit, { city, profile });
  addEventListener("pagehide", () => {
    save();
    if (isKiosk() && !isEnded) tell("PUT");
  });
  // A page from the browser's own cache would show a visit that may have ended since.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    isEnded = true;
    delete $("#page").dataset.ready;
    location.reload();
  });
  addEventListener("focus", () => hasArrived && !isKiosk() && send("refresh"));
  setInterval(() => {
    if (awaitedSince !== null && performance.now() - awaitedSince > PATIENCE_MS) return reloadOnceServed();
    if (awaitedSince === null && !$("#page :is(.pending, progress)")) return;
    if (awaitedSince === null && performance.now() - drawnAt > SILENCE_MS) send("refresh");
    else checkContact();
  }, CHECK_MS);
  // Gradio listens only once every component is in.
  setTimeout(() => send("arrive"));
}
