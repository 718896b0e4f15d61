// The routine in the field: the plot that the next shots are of, its values so far, and the last shots.

import {plots} from "./gallery.js";
import {state} from "./state.js";
import {$, ask, counted, make, percent} from "./page.js";

const SHOWN = 3;
const input = $("#plot"), results = [];
let asked = "", isRestored = false;

const storageKey = () => `plot ${state.folderId}`;
// The server has the last word on spelling. This is for the button, and for when the server is out of reach.
const spelled = text => plots.find(plot => plot.toLowerCase() === text.trim().toLowerCase()) ?? text.trim();
export const chosenPlot = () => input.offsetParent ? spelled(input.value) : "";

function plotAfter(plot) {
  if (state.layout) return plots[plots.indexOf(plot) + 1];
  const next = plot.replace(/\d+(?=\D*$)/, number => String(Number(number) + 1).padStart(number.length, "0"));
  return next === plot ? undefined : next;
}

export async function showField() {
  $("#field").hidden = !state.kind;
  $("#choice").hidden = state.hasBoundaries;
  if (!isRestored) input.value = localStorage.getItem(storageKey()) ?? "";
  isRestored = true;
  const plot = chosenPlot(), next = plotAfter(plot);
  $("#shoot span").textContent = plot ? `Take photo of ${plot}` : "Take photo";
  $("#add span").textContent = plot ? `Add files to ${plot}` : "Add files";
  $("#next-plot").textContent = next ? `Next: ${next}` : "Next plot";
  $("#next-plot").disabled = !next;
  const question = `${state.version} ${plot}`;
  if (question === asked) return;
  if (!asked.endsWith(` ${plot}`)) say("");
  asked = question;
  if (!plot) return;
  try {
    const view = await ask(`plot?${new URLSearchParams({name: plot})}`);
    if (question === asked) say(inWords(view));
  } catch (error) {
    if (question !== asked) return;
    if (error.status === 400) say(error.message, true);
    else asked = ` ${plot}`;
  }
}

function say(text, isFault = false) {
  $("#running").textContent = text;
  $("#running").classList.toggle("fault", isFault);
  input.ariaInvalid = $("#camera").disabled = isFault;
}

function inWords({plot, entry, day, values}) {
  const photos = values.photos ?? values.frames, noun = state.words.found;
  const count = values[`${noun}s`] ?? null;
  const figures = [
    count !== null && counted(count, noun),
    typeof values.incidence_pct === "number" && `incidence ${percent(values.incidence_pct)}`,
    typeof values.diseased_severity_pct === "number" && `severity ${percent(values.diseased_severity_pct)}`,
    typeof values.fhb_index === "number" && `FHB index ${values.fhb_index.toFixed(1)}`,
    typeof values.spikelet_pct === "number" && `spikelets ${percent(values.spikelet_pct)}`,
    values.smutted_spikes > 0 && `${values.smutted_spikes} smutted`,
  ];
  const found = photos ? [`${counted(photos, "photo")}${day ? ` on ${day}` : ""}`, ...figures].filter(Boolean).join(", ") : "no photo yet";
  return `${plot}${entry ? ` (${entry})` : ""}: ${found}.`;
}

export function showResult(item, words) {
  results.unshift(make("a", {href: `#${item.id}`, className: item.plot || !item.plotNote ? "" : "fault"}, words));
  results.splice(SHOWN);
  $("#shots").replaceChildren(...results);
}

function choose(plot) {
  input.value = plot;
  input.oninput();
}

input.oninput = () => {
  localStorage.setItem(storageKey(), input.value);
  showField();
};
input.onchange = () => choose(spelled(input.value));
$("#next-plot").onclick = () => choose(plotAfter(chosenPlot()));
