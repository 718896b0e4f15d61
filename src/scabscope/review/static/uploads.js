// Photos that are chosen, taken or dropped go to the server one after another.

import {plots} from "./gallery.js";
import {state, sync} from "./state.js";
import {$, ask, counted, make, percent, sheet, toast} from "./page.js";

let done = 0, total = 0, queue = Promise.resolve(), failures = [];

// The one bar shows the uploads while there are any, and else the server's own work.
export function showProgress() {
  const progress = total ? {task: "Measuring", done, total} : state.progress ?? state.tuning?.progress;
  $("#progress").hidden = !progress;
  if (!progress) return;
  const bar = $("#progress progress");
  if (progress.total) Object.assign(bar, {max: progress.total, value: progress.done});
  else bar.removeAttribute("value");
  $("#progress span").textContent = progress.total ? `${progress.task}: ${progress.done} of ${progress.total}` : progress.task;
}

export function acceptUploads() {
  for (const input of [$("#files"), $("#camera")]) input.onchange = () => {
    const plot = $("#filters").elements.plot.value;
    const prefix = input.id === "camera" && plots.includes(plot) ? `${plot}_` : "";
    for (const file of input.files) send(file, prefix + file.name);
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
  addEventListener("beforeunload", event => total && event.preventDefault());
}

async function sendAll(entry) {
  if (/^(\.|thumbs\.db$|desktop\.ini$)/i.test(entry.name)) return;
  if (entry.isFile) return send(await new Promise((ok, fail) => entry.file(ok, fail)), entry.fullPath);
  const reader = entry.createReader();
  for (let entries; (entries = await new Promise((ok, fail) => reader.readEntries(ok, fail))).length;) {
    for (const inner of entries) await sendAll(inner);
  }
}

function send(file, name) {
  total += 1;
  showProgress();
  queue = queue.then(async () => {
    try {
      if (file.size > 1e6 * state.maxUploadMb) throw new Error(`It is larger than the limit of ${state.maxUploadMb} MB.`);
      const item = await ask(`uploads?name=${encodeURIComponent(name)}`, "PUT", file);
      if (total === 1 && item.id) toast(item.reason ?? `${counted(item.count, state.kind === "heads" ? "head" : "spike")}, ${percent(item.value)}`);
    } catch (error) {
      failures.push([name, error.message]);
    }
    if (++done === total) finish();
    showProgress();
  });
}

function finish() {
  if (failures.length) sheet(
    make("h2", {}, `${counted(failures.length, "file")} could not be added`),
    ...failures.map(([name, cause]) => make("p", {}, make("b", {}, name), ` ${cause}`)),
  );
  [done, total, failures] = [0, 0, []];
  sync();
}
