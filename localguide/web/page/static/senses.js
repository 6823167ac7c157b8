// The microphone and the camera. The server sends back the words and keeps nothing.
import { $, actions, box, hint, isKiosk } from "./shared.js";
import { visit } from "./visit.js";
import { noteActivity } from "./idle.js";

const LONGEST_RECORDING_MS = 25000;
const release = (stream) => stream?.getTracks().forEach((track) => track.stop());
export let photoText = "";
let recorder = null;
let opening = false;

export function paintPhoto() {
  $(".attached").hidden = !photoText;
  $(".attached p").textContent = photoText;
}

export function setPhotoText(text) {
  photoText = text;
  paintPhoto();
}

export function takePhotoText() {
  const text = photoText;
  setPhotoText("");
  return text;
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
  const address = `read/${kind}?language=${visit.language ?? ""}`;
  const response = await fetch(address, { method: "POST", body: blob, signal: AbortSignal.timeout(120000) }).catch(() => null);
  clearInterval(waiting);
  const text = response?.ok ? (await response.json()).text : "";
  if (!text) hint(!response || response.status === 503 ? "no_contact" : response.status === 413 ? "too_large" : failure);
  return text;
}

async function open(wanted) {
  if (opening) return null;
  opening = true;
  const stream = await navigator.mediaDevices.getUserMedia(wanted).catch(() => hint("no_device"));
  opening = false;
  return stream;
}

async function hear(recording) {
  const text = await read("voice", recording, "not_heard");
  if (!text) return;
  box().value = `${box().value} ${text}`.trim().slice(0, box().maxLength);
  box().dispatchEvent(new Event("input", { bubbles: true }));
  box().focus();
  hint("heard");
}

async function readPicture(picture) {
  setPhotoText(await read("photo", picture, "not_read"));
  if (!photoText) return;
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
    takePhotoText();
    hint(null);
    box().focus();
  },
});
