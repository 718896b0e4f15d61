// The sheet of heads: a screenful of calls to check, the most doubtful first.

import {sync} from "./state.js";
import {$, ask, counted, make, tab, toast} from "./page.js";

// A crop's side in lengths of its head, as the server cuts it.
const CROP_HEADS = 1.7, MAX_HEADS = 120;
const dialog = $("#heads"), grid = $("#crops"), form = $("#scope").elements;
// What has been switched but not yet accepted, which stays when the sheet is closed.
const switched = new Set();
// The crops of this sheet and of the `following` one, each as a promise.
let crops = new Map();
let frame = "", heads = [], following = [], skip = 0, accepted = [], turn = 0, isReady = false, isSaving = false;

// A head that was moved or switched elsewhere is another.
const keyOf = head => `${head.id} ${head.xyxy} ${head.is_scabbed}`;
const isScabbed = head => head.is_scabbed !== switched.has(keyOf(head));

function byFrame(chosen) {
  const frames = new Map();
  for (const head of chosen) frames.set(head.id, [...frames.get(head.id) ?? [], head]);
  return [...frames];
}

export function openSheet({id = "", name = "", plot = "", again = false} = {}) {
  frame = id;
  skip = 0;
  accepted = [];
  crops.clear();
  show([]);
  $("#heads h2").textContent = name || "Check heads";
  form.plot.replaceChildren(new Option(plot, plot));
  form.again.checked = again;
  dialog.showModal();
  return load();
}

// As many as fit the window, so that none is accepted unseen.
function room() {
  const side = innerWidth < 720 ? 115 : 170;
  const columns = Math.max(Math.floor(grid.clientWidth / side), 1);
  const rows = Math.max(Math.min(Math.round(grid.clientHeight / (grid.clientWidth / columns)), Math.floor(MAX_HEADS / columns)), 1);
  grid.style.setProperty("--columns", columns);
  grid.style.setProperty("--side", `${Math.floor(Math.min(grid.clientWidth / columns, grid.clientHeight / rows))}px`);
  return columns * rows;
}

function setReady(ready) {
  isReady = ready;
  $("#accept-sheet").disabled = !ready;
  $("#undo-sheet").disabled = !accepted.length || isSaving;
}

async function load() {
  const own = ++turn, plot = form.plot.value;
  setReady(false);
  const query = new URLSearchParams({frame, plot, again: form.again.checked, skip, count: room()});
  const page = await ask(`sheet?${query}`);
  if (own !== turn) return;
  const plots = [...new Set([...page.plots, plot])].filter(Boolean);
  form.plot.replaceChildren(new Option("All plots", ""), ...plots.map(name => new Option(name, name, false, name === plot)));
  form.plot.hidden = !plots.length;
  $("#left").textContent = `${counted(page.left, "head")} left`;
  following = page.following;
  const wanted = new Set([...page.heads, ...following].map(keyOf));
  crops = new Map([...crops].filter(([key]) => wanted.has(key)));
  await show(page.heads);
  if (own !== turn) return;
  if (!heads.length) grid.replaceChildren(make("p", {}, "No head is left to check here."));
  setReady(heads.length > 0);
  fetchCrops(following);
}

// Resolves when every crop is there. The same heads keep their tiles, and so the focus.
async function show(chosen) {
  const isSame = chosen.length && chosen.map(keyOf).join() === heads.map(keyOf).join();
  heads = chosen;
  if (!isSame) {
    grid.replaceChildren(...heads.map(tile));
    (grid.querySelector("button") ?? $("#close-sheet")).focus();
  }
  fetchCrops(heads);
  await Promise.all([...grid.querySelectorAll("img")].map(async (picture, index) => picture.src = await crops.get(keyOf(chosen[index]))));
}

function fetchCrops(chosen) {
  for (const [id, members] of byFrame(chosen.filter(head => !crops.has(keyOf(head))))) {
    const answer = ask(`items/${id}/crops`, "POST", members.map(head => head.xyxy));
    members.forEach((head, index) => {
      const crop = answer.then(all => `data:image/jpeg;base64,${all[index]}`);
      crops.set(keyOf(head), crop);
      crop.catch(() => crops.delete(keyOf(head)));
    });
  }
}

function tile(head) {
  const [left, top, right, bottom] = head.xyxy, side = CROP_HEADS * Math.max(right - left, bottom - top);
  const box = make("i"), label = make("span");
  Object.assign(box.style, {width: `${100 * (right - left) / side}%`, height: `${100 * (bottom - top) / side}%`});
  const button = make("button", {title: [head.plot, head.name].filter(Boolean).join(" · ")}, make("img", {alt: ""}), box, label);
  const mark = () => {
    button.className = isScabbed(head) ? "scabbed" : "healthy";
    label.textContent = (switched.has(keyOf(head)) ? "now " : "") + button.className;
  };
  button.onclick = () => {
    if (!switched.delete(keyOf(head))) switched.add(keyOf(head));
    mark();
  };
  mark();
  return button;
}

async function accept() {
  if (!isReady || isSaving) return;
  isSaving = true;
  setReady(false);
  const step = {skip, saved: []}, checked = heads;
  // The next sheet can be looked at while this one is saved. `load` tells of a crop that is missing.
  if (following.length) show(following).catch(() => {});
  try {
    for (const [id, members] of byFrame(checked)) {
      const calls = Object.fromEntries(members.map(head => [head.number, isScabbed(head)]));
      const {revision} = await ask(`items/${id}`, "POST", {action: "call", calls, tab, revision: members[0].revision});
      step.saved.push({id, before: members[0].revision, revision});
      for (const head of members) switched.delete(keyOf(head));
    }
    if (form.again.checked) skip += checked.length;
  } catch (error) {
    toast(error.status ? error.message : `Not saved. ${error.message}`);
    if (!error.status && !step.saved.length) return show(checked).then(() => setReady(true));
  } finally {
    isSaving = false;
  }
  if (step.saved.length) accepted.push(step);
  await load();
}

async function undo() {
  if (!accepted.length || isSaving) return;
  const step = accepted.pop();
  setReady(false);
  try {
    for (const {id, before, revision} of step.saved) {
      const view = await ask(`items/${id}`, "POST", {action: "undo", tab, revision});
      for (const earlier of accepted.flatMap(other => other.saved)) {
        if (earlier.id === id && earlier.revision === before) earlier.revision = view.revision;
      }
    }
    skip = step.skip;
  } finally {
    await load();
  }
}

dialog.onkeydown = event => {
  const tiles = [...grid.querySelectorAll("button")], index = tiles.indexOf(event.target);
  if (event.key.toLowerCase() === "z" && event.target.tagName !== "SELECT") return void (event.repeat || undo());
  if (index < 0) return;
  const columns = Number(grid.style.getPropertyValue("--columns"));
  const step = {ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns}[event.key];
  if (step) tiles[index + step]?.focus();
  else if (event.key !== "Enter") return;
  else if (!event.repeat) accept();
  event.preventDefault();
};
dialog.onclose = () => sync();
$("#scope").onchange = () => {
  skip = 0;
  load();
};
$("#close-sheet").onclick = () => dialog.close();
$("#accept-sheet").onclick = accept;
$("#undo-sheet").onclick = undo;
addEventListener("beforeunload", event => (isSaving || heads.some(head => switched.has(keyOf(head)))) && event.preventDefault());
