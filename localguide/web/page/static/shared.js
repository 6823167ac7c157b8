export const $ = (selector) => document.querySelector(selector);
export const box = () => $("#question");
export const isKiosk = () => Boolean($(".bar").dataset.idle);
const serverIsUp = () => fetch("healthz", { cache: "no-store" }).then((response) => response.ok, () => false);

/** What the markup's `data-do`, `data-submit` and `data-change` name. Each gets its element. */
export const actions = {};

/** `language` is null until the visitor picks one. */
export const visitor = { language: null };

let trigger, hintTimer, reloading;

export function connect(gradioTrigger) {
  trigger = gradioTrigger;
}

/** The language goes with every event, so that it outlasts a restart of the server. */
export function send(name, details = {}) {
  trigger(`do_${name}`, { language: visitor.language, ...details });
  checkContact();
}

/** With the server down, the browser would put its own error page in our place. */
export async function reloadOnceServed() {
  if (reloading) return;
  reloading = true;
  while (!(await serverIsUp())) await new Promise((resolve) => setTimeout(resolve, 2000));
  location.replace(location.pathname);
}

/** Gradio sends no more events once it has lost the server, and does not say so. */
export async function checkContact() {
  if (reloading || (await serverIsUp())) return;
  hint("no_contact");
  reloadOnceServed();
}

/** A line above the box, in the visitor's language. */
export function hint(label, milliseconds) {
  clearTimeout(hintTimer);
  $(".hint").textContent = label ? JSON.parse($(".question-box").dataset.words)[label] : "";
  if (milliseconds) hintTimer = setTimeout(() => hint(null), milliseconds);
}
