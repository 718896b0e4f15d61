// The gallery. It knows every photo, but makes cards only as far as the user scrolls.

import {state} from "./state.js";
import {$, ask, chip, counted, fhbIndex, make, percent, words} from "./page.js";

const STEP = 48;
let all = [], version = null, made = 0, cards = new Map();
export let shown = [], plots = [];

// A frame that is too coarse, or a close-up, was not counted. Its flag says so, and "no heads" would be untrue.
const statusOf = item => item.status === "ok" || item.flags.includes(item.status) || (item.status === "no_heads" && item.flags.length) ? null : item.status;

const isReviewed = item => Boolean(item.review) && item.review !== "partial";

export async function refreshGallery() {
  // The order stays as it is while the user steps through it.
  if (version === state.version || ($("#viewer").open && version !== null)) return;
  ({items: all, version, plots} = await ask("items"));
  const filters = $("#filters").elements;
  const flags = new Set(all.flatMap(item => statusOf(item) ? [item.status, ...item.flags] : item.flags));
  if (plots.length && all.some(item => !item.plot)) flags.add("no_plot");
  offer(filters.flag, "Any flag", [...flags].sort().map(flag => [flag, words(flag)]));
  offer(filters.grade, "Any grade", [0, 1, 2, 3, 4].map(grade => [grade, `Grade ${grade}`]));
  filters.grade.hidden = !all.some(item => item.grades.length);
  filters.plot.hidden = !plots.length;
  const offered = $("#plots").children;
  if (offered.length !== plots.length || plots.some((plot, index) => offered[index].value !== plot)) $("#plots").replaceChildren(...plots.map(plot => new Option(plot, plot)));
  document.body.classList.toggle("blank", !all.length);
  $("#filters").hidden = !all.length;
  $("#empty").hidden = !state.kind || all.length > 0;
  showGallery(false);
}

function offer(select, any, choices) {
  const chosen = select.value;
  select.replaceChildren(new Option(any, ""), ...choices.map(([value, text]) => new Option(text, value, false, String(value) === chosen)));
}

export function showGallery(fromTheTop) {
  const {show, grade, flag, plot: typed, text} = Object.fromEntries(new FormData($("#filters")));
  const plot = typed.trim().toLowerCase(), isWhole = plots.some(name => name.toLowerCase() === plot);
  shown = all.filter(item =>
    (!show || (show === "done") === isReviewed(item))
    && (!grade || item.grades.includes(Number(grade)))
    && (!flag || item.flags.includes(flag) || statusOf(item) === flag || (flag === "no_plot" && !item.plot))
    && (!plot || (isWhole ? item.plot?.toLowerCase() === plot : item.plot?.toLowerCase().startsWith(plot)))
    && (!text || item.name.toLowerCase().includes(text.toLowerCase())));
  const total = counted(all.length, state.words.input);
  const reviewed = all.filter(isReviewed).length.toLocaleString("en");
  $("#count").textContent = `${shown.length < all.length ? `${shown.length.toLocaleString("en")} of ` : ""}${total}, ${reviewed} reviewed`;
  made = fromTheTop ? STEP : Math.max(made, STEP);
  const before = cards;
  cards = new Map();
  $("#gallery").replaceChildren(...shown.slice(0, made).map(item => card(item, before)));
}

// A card that has not changed is kept, with the picture it has loaded.
function card(item, before = cards) {
  const key = JSON.stringify(item);
  const element = before.get(key) ?? make("a", {className: "card", href: `#${item.id}`, title: item.reason ?? ""},
    item.status === "error"
      ? make("div", {className: "fault"}, item.reason)
      : make("img", {src: `api/items/${item.id}/thumbnail?${item.drawn}`, loading: "lazy", alt: ""}),
    make("div", {},
      make("b", {}, percent(item.value) || "–"),
      item.count !== null && item.status !== "error" && ` ${counted(item.count, state.words.found)}`,
      fhbIndex(item),
      make("small", {}, item.plot ? `${item.plot} · ${item.name}` : item.name),
      item.review && chip(item.review),
      statusOf(item) && chip(item.status),
      ...item.flags.map(flag => chip(flag, state.flagNotes[flag]))));
  cards.set(key, element);
  return element;
}

new IntersectionObserver(([{isIntersecting}], observer) => {
  if (!isIntersecting || made >= shown.length) return;
  $("#gallery").append(...shown.slice(made, made += STEP).map(item => card(item)));
  observer.disconnect();  // observed anew, it reports again if the end is still in sight
  observer.observe($("#more"));
}, {rootMargin: "900px"}).observe($("#more"));
