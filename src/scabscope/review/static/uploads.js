// Photos that are chosen, taken or dropped go to the server one after another, and wait while it is out of reach.

import {chosenPlot, showResult} from "./field.js";
import {forget, keep, keptFor} from "./outbox.js";
import {state, sync} from "./state.js";
import {timeLeft} from "./tuning.js";
import {$, agreed, ask, counted, make, percent, sheet, toast} from "./page.js";

const RETRY_MS = 2000;
// The server is there, but has a new token or is busy.
const PASSING = [403, 409];
const waiting = [];
let done = 0, notes = [], isSending = false, obstacle = "";

// The one bar shows the uploads while there are any, and else the server's own work.
export function showProgress() {
  const total = done + waiting.length;
  const progress = obstacle ? null : total ? {task: "Measuring", done, total} : state.progress ?? state.tuning?.progress;
  $("#unsent").hidden = !obstacle;
  $("#unsent").textContent = `${counted(waiting.length, "file")} not sent yet, and kept here until that works. ${obstacle}`;
  $("#progress").hidden = !progress;
  if (!progress) return;
  const bar = $("#progress progress");
  if (progress.total) Object.assign(bar, {max: progress.total, value: progress.done});
  else bar.removeAttribute("value");
  $("#progress span").textContent = progress.total ? `${progress.task}: ${timeLeft(progress) || `${progress.done} of ${progress.total}`}` : progress.task;
}

export function acceptUploads() {
  for (const input of [$("#files"), $("#camera")]) input.onchange = () => {
    for (const file of input.files) send(file, file.name, true);
    input.value = "";
  };
  addEventListener("dragover", event => { event.preventDefault(); document.body.classList.add("dropping"); });
  addEventListener("dragleave", event => event.relatedTarget || document.body.classList.remove("dropping"));
  addEventListener("drop", event => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    for (const item of event.dataTransfer.items) {
      const entry = item.webkitGetAsEntry(), file = item.getAsFile();
      if (entry?.isDirectory) sendAll(entry);
      else if (file) send(file, file.name);
    }
  });
  addEventListener("beforeunload", event => waiting.some(shot => !shot.key) && event.preventDefault());
}

// Sends what an earlier visit kept.
export async function resumeUploads() {
  const kept = await keptFor(state.folderId);
  await Promise.all(waiting.map(shot => shot.kept));
  waiting.push(...kept.filter(({key}) => !waiting.some(shot => shot.key === key)));
  sendWaiting();
}

async function sendAll(entry) {
  if (/^(\.|thumbs\.db$|desktop\.ini$)/i.test(entry.name)) return;
  if (entry.isFile) return send(await new Promise((ok, fail) => entry.file(ok, fail)), entry.fullPath);
  const reader = entry.createReader();
  for (let entries; (entries = await new Promise((ok, fail) => reader.readEntries(ok, fail))).length;) {
    for (const inner of entries) await sendAll(inner);
  }
}

// What is dropped has its file on a disk, but a shot from the camera may have no other copy.
function send(file, name, mustKeep = false) {
  const shot = {file, name, plot: chosenPlot(), folder: state.folderId};
  const unkept = () => toast(`This browser cannot store ${name}. Leave the page open until it has been sent.`);
  if (mustKeep) shot.kept = keep({...shot}).then(key => shot.key = key, unkept);
  waiting.push(shot);
  sendWaiting();
}

async function sendWaiting() {
  showProgress();
  if (isSending || !waiting.length) return;
  isSending = true;
  while (waiting.length) {
    const [shot] = waiting;
    await shot.kept;
    obstacle = await deliver(shot).then(() => "", error => {
      if (!error.status || error.status >= 500 && (shot.tries = (shot.tries ?? 0) + 1) < 3 || PASSING.includes(error.status)) return error.message;
      notes.push([shot.name, error.message]);
      return "";
    });
    if (!obstacle) {
      waiting.shift();
      done += 1;
      if (shot.key) await forget(shot.key);
    }
    showProgress();
    if (obstacle) await new Promise(resolve => setTimeout(resolve, RETRY_MS));
  }
  isSending = false;
  finish();
}

async function deliver({file, name, plot, folder}) {
  const refusal = message => Object.assign(new Error(message), {status: 400});
  if (file.size > 1e6 * state.maxUploadMb) throw refusal(`It is larger than the limit of ${state.maxUploadMb} MB.`);
  // To `fetch`, a file that has gone looks like a server that has.
  await file.slice(0, 1).arrayBuffer().catch(() => { throw refusal("It can no longer be read."); });
  const put = replacing => ask(`uploads?${new URLSearchParams({name, plot, folder, replacing})}`, "PUT", file);
  const item = await put(false);
  if (item.question && await agreed("Replace the layout?", item.question, "Replace it", "Keep the layout")) await put(true);
  if (!item.id) return;
  const found = item.reason ?? `${counted(item.count, state.words.found)}, ${percent(item.value)}`;
  const words = item.isNew ? found : `already here as ${item.name}`;
  const where = item.plot ?? (item.plotNote ? `No plot (${item.plotNote.replace(/\.$/, "")})` : name);
  showResult(item, `${where}: ${words}`);
  if (done + waiting.length === 1) toast(`${where}: ${words}`);
  else if (!item.isNew) notes.push([name, `It is ${words}.`]);
}

function finish() {
  if (notes.length) sheet(
    make("h2", {}, `${counted(notes.length, "file")} not added`),
    ...notes.map(([name, cause]) => make("p", {}, make("b", {}, name), ` ${cause}`)),
  );
  done = 0;
  notes = [];
  showProgress();
  sync();
}
