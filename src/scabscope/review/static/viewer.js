// One photo: its tools, its numbers and the keyboard. Each change goes to the server, which answers with the numbers.

import {shown} from "./gallery.js";
import {state, sync} from "./state.js";
import {$, ask, chip, counted, fhbIndex, make, percent, toast} from "./page.js";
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
// `current` is the photo that is open, with the last state that the server gave for it.
let current = null, saving = Promise.resolve();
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
  if (!/^[0-9a-f]+$/.test(id)) {
    current = null;
    pictures.clear();
    viewer.close();
    return saving.then(sync);
  }
  const opened = current = {id};
  const loading = pictureOf(id);
  await saving;
  const view = await ask(`items/${id}`);
  const picture = await (view.locked ? pictureOf(id, "?overlay=true") : loading);
  if (current !== opened) return;
  if (!viewer.open) {
    viewer.showModal();
    choose(MOVE);
  }
  show(opened, view);
  showPhoto(picture, view.size, view.size && `api/items/${id}/tiles`);
  if (neighbour(1)) pictureOf(neighbour(1).id);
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

function show(opened, view) {
  opened.view = view;
  if (opened !== current) return;
  const index = shown.findIndex(item => item.id === opened.id);
  $("#viewer").classList.toggle("locked", Boolean(view.locked));
  $("#name").textContent = $("#name").title = view.name;
  $("#place").textContent = index < 0 ? "" : `${index + 1} of ${shown.length}`;
  $("#previous").disabled = !neighbour(-1);
  $("#next").disabled = !neighbour(1);
  $("#undo").disabled = !view.canUndo;
  $("#reset").disabled = !view.review;
  const headline = make("p", {className: "headline"},
    make("b", {}, percent(view.value) || "–"), state.kind === "heads" ? " incidence " : " mean lesion area ",
    view.review && chip(view.review),
    ...(view.spikes ? [] : view.flags.map(flag => chip(flag, state.flagNotes[flag]))),
    fhbIndex(view),
    view.review === "corrected" && make("small", {}, `The model gave ${percent(view.model.value) || "none"}.`),
    view.plotNote && make("small", {}, view.plot ? `Plot ${view.plot}` : `No plot. ${view.plotNote}`));
  const note = view.locked ?? view.reason;
  const counts = view.boxes && view.count !== null && `${counted(view.count, "head")}${view.scabbed === null ? "" : `, ${view.scabbed} scabbed`}`;
  $("#findings").replaceChildren(headline, ...[counts, note].filter(Boolean).map(text => make("p", {}, text)), ...(view.spikes ?? []).map(spikeRow));
  showFindings(view);
}

function spikeRow(spike) {
  const score = make("input", {type: "number", min: 0, max: 100, step: "any", inputMode: "decimal", placeholder: "score", value: spike.visual_pct ?? "", ariaLabel: `Visual score of spike ${spike.number}, in percent`, title: "Your own score in percent, which replaces the measurement"});
  score.onchange = () => score.reportValidity() && save({action: "score", spike: spike.number, value: score.value === "" ? null : Number(score.value)});
  const differs = spike.model_pct === null || percent(spike.model_pct) !== percent(spike.lesion_pct);
  return make("div", {className: `spike grade-${spike.grade}`},
    make("button", {className: "number", title: "Zoom to this spike", onclick: () => fit(spike.box)}, spike.number),
    make("div", {}, make("b", {}, percent(spike.lesion_pct)), ` grade ${spike.grade} `,
      differs && make("small", {}, spike.model_pct === null ? "not found by the model" : `model ${percent(spike.model_pct)}`),
      ...spike.flags.map(flag => chip(flag, state.flagNotes[flag]))),
    score,
    make("button", {className: "drop", title: "Drop this spike", ariaLabel: `Drop spike ${spike.number}`, onclick: () => save({action: "drop", spike: spike.number})}, "✕"));
}

// Changes are sent in order, each on top of the answer to the one before.
function save(edit, drawn = null) {
  const opened = current;
  if (!opened?.view || opened.view.locked) return Promise.resolve(false);
  stage.pending = drawn;
  return saving = saving.then(async () => {
    try {
      show(opened, await ask(`items/${opened.id}`, "POST", {...edit, revision: opened.view.revision}));
      return true;
    } catch (error) {
      toast(error.status ? error.message : `Not saved. ${error.message}`);
      if (error.status === 409) await ask(`items/${opened.id}`).then(view => show(opened, view), () => {});
      return false;
    } finally {
      if (stage.pending === drawn) stage.pending = null;
      redraw();
    }
  });
}

async function accept() {
  const opened = current;
  if (await save({action: "accept"}) && current === opened && !go(1)) location.hash = "all";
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
  ArrowLeft: () => go(-1), ArrowRight: () => go(1), Enter: accept, z: () => save({action: "undo"}), o: switchOverlay,
  0: () => fit(), "+": () => zoomBy(1.5), "=": () => zoomBy(1.5), "-": () => zoomBy(1 / 1.5),
  "[": () => resizeBrush(-4), "]": () => resizeBrush(4), " ": () => stage.panning = true,
};
addEventListener("keydown", event => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key, {target} = event;
  if (!$("#viewer").open || target.type === "number" || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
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
$("#previous").onclick = () => go(-1);
$("#next").onclick = () => go(1);
$("#overlay").onclick = switchOverlay;
$("#fit").onclick = () => fit();
$("#size").oninput = () => resizeBrush(0);
$("#undo").onclick = KEYS.z;
$("#reset").onclick = () => save({action: "reset"});
$("#accept").onclick = accept;
