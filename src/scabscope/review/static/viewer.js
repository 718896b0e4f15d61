// One photo: its tools, its numbers and the keyboard. Each change goes to the server, which answers with the numbers.

import {OpenPhoto, settled} from "./edits.js";
import {shown} from "./gallery.js";
import {openSheet} from "./heads.js";
import {commitScores, followSpikes, keepScores, showSpikes} from "./scores.js";
import {state, sync} from "./state.js";
import {$, agreed, ask, chip, counted, fhbIndex, make, percent, toast} from "./page.js";
import {fit, redraw, showFindings, showPhoto, stage, zoomBy} from "./stage.js";

const MOVE = {name: "Move", key: "m", hint: "Drag to move, and scroll or pinch to zoom. With another tool, hold Space or use two fingers."};
const TOOLS = {
  spikes: [
    MOVE,
    {name: "Lesion", key: "l", action: "lesion", draws: "stroke", colour: "#ff4614", hint: "Brush over bleached tissue."},
    {name: "Healthy", key: "h", action: "healthy", draws: "stroke", colour: "#00beff", hint: "Brush over tissue that is not scab."},
    {name: "Erase", key: "e", action: "background", draws: "stroke", colour: "#ffffff", hint: "Brush away what is not spike."},
    {name: "Add", key: "a", action: "add", draws: "stroke", colour: "#a8cf72", hint: "Brush along a missed spike. Start on a spike to extend it."},
    {name: "Split", key: "s", action: "split", draws: "line", colour: "#ffffff", hint: "Draw a line between two spikes that were taken for one."},
  ],
  heads: [
    MOVE,
    {name: "Switch", key: "s", action: "switch", colour: "#ff4614", hint: "Click a head to switch it between healthy and scabbed."},
    {name: "Add box", key: "a", action: "box", draws: "box", colour: "#00beff", hint: "Drag a box around a missed head."},
    {name: "Delete", key: "d", action: "delete", colour: "#ffffff", hint: "Click a box that is no head."},
  ],
};
let current = null, isAccepting = false;
const pictures = new Map();

function pictureOf(id, query = "") {
  const key = id + query;
  if (!pictures.has(key)) {
    const picture = Object.assign(new Image(), {src: `api/items/${id}/picture${query}`});
    pictures.set(key, picture.decode().then(() => picture, () => null));
    if (pictures.size > 4) pictures.delete(pictures.keys().next().value);
  }
  return pictures.get(key);
}

export async function followAddress() {
  const id = location.hash.slice(1), viewer = $("#viewer");
  keepScores();
  if (!/^[0-9a-f]+$/.test(id)) {
    current = null;
    pictures.clear();
    viewer.close();
    return settled().then(sync);
  }
  const opened = current = new OpenPhoto(id, show);
  const loading = pictureOf(id);
  await settled();
  await opened.load();
  const {view} = opened;
  const picture = await (view.locked ? pictureOf(id, "?overlay=true") : loading);
  if (current !== opened) return;
  if (!viewer.open) {
    viewer.showModal();
    choose(MOVE);
  }
  opened.isShown = true;
  show(opened);
  showPhoto(picture, view.size || null, view.size && `api/items/${id}/tiles`);
  if (neighbour(1)) pictureOf(neighbour(1).id);
}

// Another tab may have changed the photo, or removed it.
export async function followVersion() {
  if (current?.isShown) await current.load().catch(error => error.status === 404 ? location.hash = "all" : Promise.reject(error));
}

function neighbour(step) {
  const index = shown.findIndex(item => item.id === current.id);
  return index < 0 ? undefined : shown[index + step];
}

function go(step) {
  const item = current && neighbour(step);
  if (item) location.replace(`#${item.id}`);
  return item;
}

async function leave(step) {
  if (await commitScores()) go(step);
}

function show(opened) {
  const {view} = opened;
  followSpikes(opened, fit);
  if (opened !== current || !opened.isShown) return;
  const index = shown.findIndex(item => item.id === opened.id);
  $("#viewer").classList.toggle("locked", Boolean(view.locked));
  $("#name").textContent = $("#name").title = view.name;
  $("#place").textContent = index < 0 ? "" : `${index + 1} of ${shown.length}`;
  $("#previous").disabled = !neighbour(-1);
  $("#next").disabled = !neighbour(1);
  $("#undo").disabled = !view.canUndo;
  $("#reset").disabled = !view.review;
  const headline = make("p", {className: "headline"},
    make("b", {}, percent(view.value) || "–"), ` ${state.words.value} `,
    view.review && chip(view.review),
    ...(view.spikes ? [] : view.flags.map(flag => chip(flag, state.flagNotes[flag]))),
    fhbIndex(view),
    typeof view.spikelet_pct === "number" && make("small", {}, `${percent(view.spikelet_pct)} of spikelets diseased`),
    view.review === "corrected" && make("small", {}, `The model gave ${percent(view.model.value) || "none"}.`),
    view.plotNote && !view.plot && make("small", {}, `No plot. ${view.plotNote}`));
  if (document.activeElement !== $("#own-plot")) $("#own-plot").value = view.plot ?? "";
  $("#own-plot").parentElement.hidden = state.hasBoundaries;
  const note = view.locked ?? view.reason;
  const counts = view.boxes && view.count !== null && `${counted(view.count, "head")}${view.scabbed === null ? "" : `, ${view.scabbed} scabbed`}`;
  $("#figures").replaceChildren(headline, ...[counts, note].filter(Boolean).map(text => make("p", {}, text)));
  showSpikes(opened);
  showFindings(view);
}

async function save(edit, drawn = null) {
  if (!current?.isShown) return false;
  stage.pending = drawn;
  const isSaved = await current.save(() => edit);
  if (stage.pending === drawn) stage.pending = null;
  redraw();
  return isSaved;
}

async function accept() {
  const opened = current;
  if (isAccepting || !opened?.isShown) return;
  isAccepting = true;
  const isSaved = await commitScores() && current === opened && await save({action: "accept"});
  isAccepting = false;
  if (isSaved && current === opened && !go(1)) location.hash = "all";
}

async function reset() {
  const opened = current, {isOwn, revision} = opened.view;
  const question = "This photo has corrections from another tab or an earlier day. Reset takes those back too.";
  if (!isOwn && !await agreed("Reset this photo?", question, "Reset", "Keep them")) return;
  if (isOwn || opened.view.revision === revision) save({action: "reset"});
  else toast("This photo was just changed elsewhere, so it was not reset.");
}

async function remove() {
  const {id, view} = current;
  const question = `${view.name} will leave the tables, and Teach will not learn from it. The file stays as it is, and Settings can restore it.`;
  if (!await agreed("Remove this file?", question, "Remove", "Keep it")) return;
  await settled();
  await ask(`items/${id}`, "DELETE");
  location.hash = "all";
}

async function choosePlot() {
  const opened = current, input = $("#own-plot");
  try {
    const {plot} = await ask(`items/${opened.id}/plot`, "POST", {plot: input.value});
    toast(plot ? `This photo is now of ${plot}.` : "This photo now has no plot.");
  } finally {
    input.blur();
    await opened.load();
  }
}

// In reading order, so that a head keeps its turn when others are switched.
function nextScabbed(step) {
  const order = (a, b) => step * (a[1] - b[1] || a[0] - b[0]);
  const heads = (current?.view?.boxes ?? []).filter(box => box[4] === 1).sort(order);
  if (!heads.length) return current?.view?.boxes && toast("No head in this frame is called scabbed.");
  const head = current.head = heads.find(box => current.head && order(box, current.head) > 0) ?? heads[0];
  const margin = 1.5 * Math.max(head[2] - head[0], head[3] - head[1]);
  fit([head[0] - margin, head[1] - margin, head[2] + margin, head[3] + margin]);
  toast(`Scabbed head ${step > 0 ? heads.indexOf(head) + 1 : heads.length - heads.indexOf(head)} of ${heads.length}`);
}

function choose(tool) {
  stage.tool = tool;
  $("#tools").replaceChildren(...TOOLS[state.kind].map(other => {
    const button = make("button", {ariaPressed: other === tool, onclick: () => choose(other)}, other.name, make("kbd", {}, other.key));
    button.style.setProperty("--tool", other.colour ?? "transparent");
    return button;
  }));
  $("#hint").textContent = tool.hint;
  $("#viewer").dataset.draws = tool.draws ?? (tool.action ? "click" : "");
  $("#stage canvas").focus();
  redraw();
}

function resizeBrush(step) {
  stage.radius = $("#size").value = Math.min(Math.max(Number($("#size").value) + step, 4), 90);
  redraw();
}

function switchOverlay() {
  $("#overlay").ariaPressed = stage.overlay = !stage.overlay;
  redraw();
}

stage.onGesture = gesture => {
  const {tool, points, radius} = gesture;
  if (!tool.action) return;
  const kept = tool.draws === "box" ? [points[0], points.at(-1)] : points.filter((_, index) => index % Math.ceil(points.length / 2000) === 0);
  save({action: tool.action, points: kept, radius, snap: $("#snap").checked}, tool.draws ? gesture : null);
};

const KEYS = {
  ArrowLeft: () => leave(-1), ArrowRight: () => leave(1), n: () => nextScabbed(1), b: () => nextScabbed(-1),
  Enter: accept, z: () => save({action: "undo"}), o: switchOverlay,
  0: () => fit(), "+": () => zoomBy(1.5), "=": () => zoomBy(1.5), "-": () => zoomBy(1 / 1.5),
  "[": () => resizeBrush(-4), "]": () => resizeBrush(4), " ": () => stage.panning = true,
};
addEventListener("keydown", event => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key, {target} = event;
  if (!$("#viewer").open || $("dialog[open]:not(#viewer)") || target.type === "text" || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
  if (target.matches("button:focus-visible, input:focus-visible") && (key === "Enter" || key === " ")) return;
  const tool = TOOLS[state.kind].find(other => other.key === key);
  if (!tool && !KEYS[key]) return;
  event.preventDefault();
  if (tool) choose(tool);
  else if (!(event.repeat && key === "Enter")) KEYS[key]();
});
addEventListener("keyup", event => { if (event.key === " ") stage.panning = false; });
// A button that was clicked must not keep the keys that belong to the photo.
$("#viewer").addEventListener("click", event => { if (event.detail && event.target.closest("button")) $("#stage canvas").focus(); });

$("#viewer").onclose = () => { if (current && !$("#viewer").open) location.hash = "all"; };
$("#close").onclick = () => $("#viewer").close();
$("#previous").onclick = KEYS.ArrowLeft;
$("#next").onclick = KEYS.ArrowRight;
$("#overlay").onclick = switchOverlay;
$("#fit").onclick = () => fit();
$("#size").oninput = () => resizeBrush(0);
$("#undo").onclick = KEYS.z;
$("#reset").onclick = reset;
$("#accept").onclick = accept;
$("#remove").onclick = remove;
$("#own-plot").onchange = choosePlot;
$("#scabbed").onclick = KEYS.n;
$("#check-frame").onclick = () => openSheet({id: current.id, name: current.view.name, again: ["accepted", "corrected"].includes(current.view.review)});
