// Keeps the page in step with the server, and wires the header.

import {showField} from "./field.js";
import {plots, refreshGallery, showGallery} from "./gallery.js";
import {openSheet} from "./heads.js";
import {$, ask, make, sheet, toast} from "./page.js";
import {showSettings} from "./settings.js";
import {command, onSync, state, sync} from "./state.js";
import {followTuning, showTuning} from "./tuning.js";
import {acceptUploads, resumeUploads, showProgress} from "./uploads.js";
import {followAddress, followVersion} from "./viewer.js";

onSync(async previous => {
  document.title = `${state.folder} · scabscope`;
  $("#folder").textContent = state.folder;
  document.body.dataset.kind = state.kind ?? "";
  $("#welcome").hidden = Boolean(state.kind);
  $("#actions").hidden = !state.kind;
  $("#phone").hidden = !state.hasPhone;
  if (state.error && state.error !== previous.error) toast(state.error);
  else if (state.notice && state.notice !== previous.notice) toast(state.notice);
  showProgress();
  followTuning(previous.tuning);
  $("#using").textContent = state.kind ? `Model ${state.model}, ${state.layout ? `layout ${state.layout}` : "no layout"}${state.oneSpike ? ", one spike a photo" : ""}` : "";
  showField();  // at once, so that no file is added before the plot is back
  await refreshGallery();
  if (state.version !== previous.version) await followVersion();
  showField();
});

async function poll() {
  if (!document.hidden) $("#offline").textContent = await sync().then(() => "", error => error.message);
  setTimeout(poll, state.progress ? 400 : 1500);
}

addEventListener("unhandledrejection", event => {
  event.preventDefault();
  toast(event.reason.message);
});
for (const button of document.querySelectorAll("#welcome button")) button.onclick = () => command(`kind/${button.dataset.kind}`);
$("#rerun").onclick = () => command("run");
$("#settings").onclick = showSettings;
$("#check").onclick = () => {
  const typed = $("#filters").elements.plot.value.trim().toLowerCase();
  openSheet({plot: plots.find(plot => plot.toLowerCase() === typed)});
};
$("#teach").onclick = showTuning;
$("#phone").onclick = () => sheet(
  make("h2", {}, "Photograph from a phone"),
  make("p", {}, "Scan this with a phone on the same network. Whoever has it can see and change this folder."),
  make("img", {src: "api/phone.svg", alt: "QR code of this page's address", className: "code"}),
);
$("#tables").onclick = async () => {
  sheet(make("h2", {}, "Tables"), make("p", {}, "Bringing them up to date…"));
  const names = await ask("files");
  sheet(
    make("h2", {}, "Tables"),
    make("p", {}, "They follow your corrections, with the model's values beside them."),
    make("nav", {}, ...names.map(name => make("a", {href: `files/${name}`, className: "button"}, name))),
  );
};
$("#filters").oninput = () => showGallery(true);
$("#filters").onsubmit = event => event.preventDefault();
history.replaceState(null, "", location.pathname + location.hash);  // the token is in a cookie now
acceptUploads();
await poll();
resumeUploads();
addEventListener("hashchange", followAddress);
followAddress();
