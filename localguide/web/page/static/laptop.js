// The side bar and its views. Without the laptop's tools, the markup and the handlers for these are absent.
import { $, actions, ignoreSecondTap } from "./shared.js";
import { send, visit } from "./visit.js";

export function paintSide() {
  for (const select of document.querySelectorAll("#side select:enabled")) select.value = select.dataset.value;
  for (const button of document.querySelectorAll("#side [data-view]")) {
    button.ariaCurrent = button.dataset.view === ($("#page").dataset.view ?? "talk") ? "page" : null;
  }
}

function showMenu(open) {
  $("#page").toggleAttribute("data-menu", open);
  $(".menu")?.setAttribute("aria-expanded", open);
}

function upload(files) {
  if (!files.length) return;
  const form = new FormData();
  for (const file of files) form.append("files", file);
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => ($(".sending").textContent = `Copying… ${Math.round((100 * loaded) / total)}%`);
  request.onloadend = () => {
    const sent = request.status === 204;
    $(".sending").textContent = sent ? "" : request.responseText || "The files could not be sent.";
    if (sent) send("refresh");
  };
  request.open("POST", `guides/${encodeURIComponent(visit.city)}?profile=${encodeURIComponent(visit.profile)}`);
  request.send(form);
}

for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.target.closest?.(".guides")) return;
    event.preventDefault();
    if (type === "drop") upload([...event.dataTransfer.files]);
  });
}

Object.assign(actions, {
  menu() {
    showMenu(!$("#page").hasAttribute("data-menu"));
    $("#side button").focus();
  },
  show({ dataset: { view } }) {
    $("#page").dataset.view = visit.view = view;
    showMenu(false);
    paintSide();
    if (view === "guides") send("refresh");
    $(`.view.${view}`).focus();
  },
  choose: () => send("choose", { city: $("#city").value, profile: $("#profile").value }),
  nameCity() {
    if ($("#page").toggleAttribute("data-naming-city")) $(".new-city input").focus();
  },
  startCity(form) {
    send("start_city", { name: form.elements.name.value });
    form.reset();
    delete $("#page").dataset.namingCity;
  },
  resume({ dataset: { name } }) {
    send("resume", { name });
    actions.show({ dataset: { view: "talk" } });
  },
  confirm({ dataset: { action, name, title, what } }) {
    const dialog = $("#confirm"), seen = { ...visit };
    dialog.querySelector("h2").textContent = title;
    dialog.querySelector("p").textContent = what;
    dialog.returnValue = "";
    dialog.onclose = () => dialog.returnValue === "yes" && send(action, { name }, seen);
    dialog.showModal();
  },
  addGuides: () => $("#new-guides").click(),
  sendGuides(input) {
    upload([...input.files]);
    input.value = "";
  },
  addLink(form) {
    send("add_link", { name: form.elements.address.value });
    form.reset();
  },
  refreshLinks: () => send("refresh_links"),
  compare(form) {
    if (form.querySelector(".pending, progress")) return;
    ignoreSecondTap();
    send("compare", Object.fromEntries(new FormData(form)));
  },
  stopComparing: () => send("stop_comparing"),
});
