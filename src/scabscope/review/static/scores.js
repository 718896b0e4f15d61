// A row for each spike. Rows outlive a save, so that what is being typed into one stays there.

import {state} from "./state.js";
import {$, chip, make, percent, toast} from "./page.js";

const HELP = "Type a percentage from 0 to 100, such as 7.5, or diseased and all spikelets, such as 1/9.";
const CALLS = {
  counted: "This spike is black with smut. Leave it out of every value.",
  smut: "This is not smut. Measure it.",
  left_out: "This is the photo's subject. Count it in place of the other.",
};
// By photo, for as long as it has a score that is not saved.
const kept = new Map();
let shown = {photo: null, rows: []};

// Null for an empty box, and NaN for what is no score.
function parsed(text) {
  const plain = text.normalize("NFKC").trim().replace(",", ".");
  if (!plain) return null;
  const share = plain.match(/^(\d+\.?\d*)\s*[\/⁄]\s*(\d+)$/);
  const value = share ? Math.round(1e4 * share[1] / share[2]) / 100 : Number(plain.match(/^(\d+\.?\d*|\.\d+)\s*%?$/)?.[1]);
  return value <= 100 ? value : NaN;
}

class Row {
  isTyped = false;

  constructor(zoomTo) {
    this.number = make("button", {className: "number", title: "Zoom to this spike", onclick: () => zoomTo(this.spike.box)});
    this.figures = make("div");
    this.input = make("input", {className: "score", inputMode: "decimal", enterKeyHint: "next", autocomplete: "off", placeholder: "score", title: `Your own score, which replaces the measurement. ${HELP}`});
    this.drop = make("button", {className: "drop once", title: "Drop this spike", onclick: () => this.#save({action: "drop"})}, "✕");
    this.call = make("button", {className: "call once", onclick: () => this.#save({action: this.spike.aside ? "count" : "smut"})});
    this.element = make("div", {}, this.number, this.figures, this.input, this.call, this.drop);
    this.input.oninput = () => this.isTyped = true;
    this.input.onblur = () => this.commit();
    this.input.onkeydown = event => {
      if (event.key !== "Enter") return;
      if (Number.isNaN(parsed(this.input.value))) return void this.commit();
      (this.element.nextElementSibling?.querySelector("input:not([hidden])") ?? $("#stage canvas")).focus();
    };
    this.input.onfocus = () => this.input.select();
  }

  show(photo, spike) {
    Object.assign(this, {photo, spike});
    this.element.className = `spike ${spike.aside ?? `grade-${spike.grade}`}`;
    this.number.textContent = spike.number;
    this.input.ariaLabel = `Visual score of spike ${spike.number}, in percent`;
    this.drop.ariaLabel = `Drop spike ${spike.number}`;
    this.input.hidden = Boolean(spike.aside);
    this.call.textContent = spike.aside ? "Count" : "Smut";
    this.call.title = CALLS[spike.aside ?? "counted"];
    if (spike.aside) {
      this.isTyped = false;
      return this.figures.replaceChildren(make("span", {}, chip(spike.aside, state.flagNotes[spike.aside]), " not measured"));
    }
    const diseased = spike.spikelets.filter(([, isDiseased]) => isDiseased).length;
    const spikelets = spike.spikelets.length ? `${diseased} of ${spike.spikelets.length}` : spike.spikelet_pct && `${spike.spikelet_pct.toFixed(0)}% of`;
    const differs = spike.model_pct === null || percent(spike.model_pct) !== percent(spike.lesion_pct);
    this.figures.replaceChildren(make("span", {}, make("b", {}, percent(spike.lesion_pct)), ` grade ${spike.grade} `,
      Boolean(spikelets) && make("small", {}, `${spikelets} spikelets`),
      differs && make("small", {}, spike.model_pct === null ? "not measured by the model" : `model ${percent(spike.model_pct)}`),
      ...spike.flags.map(flag => chip(flag, state.flagNotes[flag]))));
    // Setting the same text would drop the selection, and the next digits would be added to it.
    if (!this.isTyped && this.input.value !== String(spike.visual_pct ?? "")) this.input.value = spike.visual_pct ?? "";
  }

  // Resolves to whether the server has what the box says.
  async commit() {
    if (!this.isTyped || !this.spike) return true;
    const text = this.input.value, value = parsed(text);
    if (Number.isNaN(value)) toast(`“${text}” is no score for spike ${this.spike.number}. ${HELP}`);
    const isSaved = !Number.isNaN(value) && await this.#save({action: "score", value});
    this.input.ariaInvalid = !isSaved;
    if (isSaved && this.input.value === text) {
      this.isTyped = false;
      if (this.spike) this.show(this.photo, this.spike);
    }
    return isSaved;
  }

  #save(edit) {
    const isNeeded = () => this.spike && (edit.action !== "score" || edit.value !== this.spike.visual_pct);
    return this.photo.save(() => isNeeded() && {...edit, spike: this.spike.number});
  }
}

function overlap(a, b) {
  const area = ([left, top, right, bottom]) => Math.max(right - left, 0) * Math.max(bottom - top, 0);
  const shared = area([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
  return shared / (area(a) + area(b) - shared);
}

const hasTyped = rows => rows.some(row => row.isTyped && row.spike);

// Also for a photo that has been left, since its rows may still have changes in the queue.
export function followSpikes(photo, zoomTo) {
  const free = new Set(photo.rows ?? kept.get(photo.id));
  const spikes = photo.view.spikes ?? [], rows = [];
  const pairs = spikes.flatMap((spike, index) => [...free].map(row => [overlap(row.spike.box, spike.box), index, row]));
  for (const [fit, index, row] of pairs.sort((a, b) => b[0] - a[0])) {
    if (fit > 0 && !rows[index] && free.delete(row)) rows[index] = row;
  }
  for (const row of free) row.spike = null;
  spikes.forEach((spike, index) => (rows[index] ??= new Row(zoomTo)).show(photo, spike));
  photo.rows = rows;
}

export function showSpikes(photo) {
  keepScores();
  kept.delete(photo.id);
  shown = {photo, rows: photo.rows};
  const list = $("#spikes"), wanted = photo.rows.map(row => row.element);
  for (const element of [...list.children]) if (!wanted.includes(element)) element.remove();
  wanted.forEach((element, index) => list.children[index] === element || list.insertBefore(element, list.children[index] ?? null));
}

export function keepScores() {
  if (shown.photo && hasTyped(shown.rows)) kept.set(shown.photo.id, shown.rows);
}

// Resolves to whether every typed score is saved. The first that is not gets the keyboard.
export async function commitScores() {
  const {rows} = shown, saved = await Promise.all(rows.map(row => row.commit()));
  rows[saved.indexOf(false)]?.input.focus();
  return !saved.includes(false);
}

addEventListener("beforeunload", event => [shown.rows, ...kept.values()].some(hasTyped) && event.preventDefault());
