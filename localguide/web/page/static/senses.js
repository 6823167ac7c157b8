// The microphone and the camera. The server sends back the words and keeps nothing.
import { $, actions, box, hint, isKiosk } from "./shared.js";
import { visit } from "./visit.js";
import { noteActivity } from "./idle.js";

const LONGEST_RECORDING_MS = 25000;
const release = (stream) => stream?.getTracks().forEach((track) => track.stop());
export let photo = null; // Its text and its description. The description is shown only in a reply, once it is checked.
let recorder = null;
let opening = false;

export function paintPhoto() {
  $(".attached").hidden = !photo;
  $(".attached p").textContent = photo?.text ?? "";
}

export function setPhoto(seen) {
  photo = seen;
  paintPhoto();
}

export function detachPhoto() {
  const seen = photo;
  setPhoto(null);
  return seen;
}

/** A browser offers devices only to localhost and https. Elsewhere, and without one, the button is hidden. */
export async function prepareSenses() {
  const kinds = ((await navigator.mediaDevices?.enumerateDevices()) ?? []).map((device) => device.kind);
  $("#page").toggleAttribute("data-deaf", !kinds.includes("audioinput"));
  $("#page").toggleAttribute("data-blind", isKiosk() && !kinds.includes("videoinput"));
}

async function read(kind, blob, failure) {
  hint("reading");
  const waiting = setInterval(noteActivity, 1000);
  const address = `read/${kind}?${new URLSearchParams({ language: visit.language ?? "", city: visit.city, profile: visit.profile })}`;
  const response = await fetch(address, { method: "POST", body: blob, signal: AbortSignal.timeout(120000) }).catch(() => null);
  clearInterval(waiting);
  const words = response?.ok ? await response.json() : null;
  if (!words) hint(!response || response.status === 503 ? "no_contact" : response.status === 413 ? "too_large" : failure);
  return words;
}

async function open(wanted) {
  if (opening) return null;
  opening = true;
  const stream = await navigator.mediaDevices.getUserMedia(wanted).catch(() => hint("no_device"));
  opening = false;
  return stream;
}

async function hear(recording) {
  const text = (await read("voice", recording, "not_heard"))?.text;
  if (!text) return;
  box().value = `${box().value} ${text}`.trim().slice(0, box().maxLength);
  box().dispatchEvent(new Event("input", { bubbles: true }));
  box().focus();
  hint("heard");
}

async function readPicture(picture) {
  setPhoto(await read("photo", picture, "not_read"));
  if (!photo) return;
  if (!box().value) {
    box().value = JSON.parse($(".question-box").dataset.words).what_is_this;
    box().dispatchEvent(new Event("input", { bubbles: true }));
    box().select();
  }
  box().focus();
  hint("photo_read");
}

Object.assign(actions, {
  async speak() {
    if (recorder) return recorder.stop();
    const stream = await open({ audio: true });
    if (!stream) return;
    const pieces = [];
    const limit = setTimeout(() => recorder.stop(), LONGEST_RECORDING_MS);
    recorder = new MediaRecorder(stream);
    recorder.ondataavailable = ({ data }) => {
      pieces.push(data);
      noteActivity();
    };
    recorder.onstop = () => {
      clearTimeout(limit);
      release(stream);
      recorder = null;
      $(".microphone").ariaPressed = "false";
      hear(new Blob(pieces));
    };
    recorder.start(1000);
    $(".microphone").ariaPressed = "true";
    hint("listening");
  },
  async photograph() {
    if (!isKiosk()) return $("#photo").click();
    const stream = await open({ video: { facingMode: "environment", width: { ideal: 1920 } } });
    if (!stream) return;
    const video = $("#viewfinder video");
    video.srcObject = stream;
    $("#viewfinder").onclose = () => {
      release(stream);
      video.srcObject = null;
    };
    $("#viewfinder").showModal();
  },
  takePhoto() {
    const video = $("#viewfinder video");
    if (!video.videoWidth) return;
    const canvas = Object.assign(document.createElement("canvas"), { width: video.videoWidth, height: video.videoHeight });
    canvas.getContext("2d").drawImage(video, 0, 0);
    $("#viewfinder").close();
    canvas.toBlob(readPicture, "image/jpeg", 0.92);
  },
  choosePhoto(input) {
    const [picture] = input.files;
    input.value = "";
    if (picture) readPicture(picture);
  },
  dropPhoto() {
    detachPhoto();
    hint(null);
    box().focus();
  },
});
