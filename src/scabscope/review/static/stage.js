// The canvas: a photo that can be panned and zoomed, with outlines, boxes and the stroke being drawn.

import {$} from "./page.js";

const TILE = 1024, MAX_TILES = 40, MAX_ZOOM = 8;
const HEALTHY = "#00beff", LESION = "#ff4614", UNKNOWN = "#fff";
const ASIDE = {smut: "#eb82ff", left_out: "#d7d7d7"};
const canvas = $("#stage canvas"), context = canvas.getContext("2d");
const pointers = new Map();
let photo = null, shapes = [], labels = [], dots = [], tiles = new Map(), zoom = 1, origin = [0, 0], isDue = false;
let gesture = null, hover = null;

// Set by the viewer. `tool.draws` is "stroke", "line", "box" or nothing; `onGesture` gets points of the photo.
export const stage = {tool: {}, radius: 22, overlay: true, panning: false, pending: null, onGesture: null};

export function showPhoto(picture, size, tileAddress) {
  photo = picture && {picture, size: size ?? [picture.naturalWidth, picture.naturalHeight], tileAddress};
  tiles = new Map();
  fit();
}

export function showFindings(view) {
  shapes = [];
  for (const spike of view.spikes ?? []) {
    shapes.push({path: outline(spike.body), colour: ASIDE[spike.aside] ?? HEALTHY}, {path: outline(spike.lesion ?? []), colour: LESION, tint: true});
  }
  dots = (view.spikes ?? []).flatMap(({spikelets = [], box}) => spikelets.map(dot => [...dot, Math.hypot(box[2] - box[0], box[3] - box[1])]));
  // One path for each colour, so that thousands of boxes are three strokes.
  if (view.boxes) for (const [call, colour] of [[-1, UNKNOWN], [0, HEALTHY], [1, LESION]]) {
    const path = new Path2D();
    for (const [left, top, right, bottom, own] of view.boxes) if (own === call) path.rect(left, top, right - left, bottom - top);
    shapes.push({path, colour, isBoxes: true});
  }
  labels = (view.spikes ?? []).map(({number, box}) => [number, (box[0] + box[2]) / 2, box[1]]);
  redraw();
}

function outline(rings) {
  return new Path2D(rings.map(ring => `M${ring.join(" ")}Z`).join(""));
}

const fitting = () => Math.min(canvas.clientWidth / photo.size[0], canvas.clientHeight / photo.size[1]);

export function fit(box = null) {
  if (photo) {
    const [left, top, right, bottom] = box ?? [0, 0, ...photo.size];
    zoom = Math.min(canvas.clientWidth / (right - left), canvas.clientHeight / (bottom - top), MAX_ZOOM) * (box ? 0.8 : 1);
    origin = [(canvas.clientWidth - zoom * (left + right)) / 2, (canvas.clientHeight - zoom * (top + bottom)) / 2];
  }
  redraw();
}

export function zoomBy(factor, [x, y] = [canvas.clientWidth / 2, canvas.clientHeight / 2]) {
  if (!photo) return;
  factor = Math.min(Math.max(zoom * factor, fitting() / 1.5), Math.max(MAX_ZOOM, fitting())) / zoom;
  origin = [x + (origin[0] - x) * factor, y + (origin[1] - y) * factor];
  zoom *= factor;
  redraw();
}

export function redraw() {
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

function draw() {
  isDue = false;
  const density = devicePixelRatio, [width, height] = [canvas.clientWidth, canvas.clientHeight].map(side => Math.round(side * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
  context.reset();
  if (!photo) return;
  context.setTransform(zoom * density, 0, 0, zoom * density, origin[0] * density, origin[1] * density);
  context.drawImage(photo.picture, 0, 0, ...photo.size);
  drawTiles(zoom * density);
  if (stage.overlay) drawFindings();
  drawGesture(gesture?.points ? gesture : stage.pending);
  context.setTransform(density, 0, 0, density, 0, 0);
  if (stage.overlay) drawLabels();
  if (hover && stage.tool.draws === "stroke") for (const [colour, lineWidth] of [["#000", 3], ["#fff", 1.5]]) {
    Object.assign(context, {strokeStyle: colour, lineWidth}).beginPath();
    context.arc(...hover, stage.radius, 0, 2 * Math.PI);
    context.stroke();
  }
}

// Detail is fetched only where the reduced picture would be blown up.
function drawTiles(scale) {
  const step = 2 ** Math.max(Math.floor(-Math.log2(scale)), 0), side = TILE * step;
  if (!photo.tileAddress || step * photo.picture.naturalWidth >= 0.9 * photo.size[0]) return;
  const [from, to] = [inPhoto([0, 0]), inPhoto([canvas.clientWidth, canvas.clientHeight])];
  for (let y = Math.max(Math.floor(from[1] / side), 0); y * side < Math.min(to[1], photo.size[1]); y++) {
    for (let x = Math.max(Math.floor(from[0] / side), 0); x * side < Math.min(to[0], photo.size[0]); x++) {
      const key = `${step}/${x}/${y}`;
      const tile = tiles.get(key) ?? Object.assign(new Image(), {onload: redraw, src: `${photo.tileAddress}/${key}`});
      tiles.delete(key);
      tiles.set(key, tile);
      if (tiles.size > MAX_TILES) tiles.delete(tiles.keys().next().value);
      if (tile.naturalWidth) context.drawImage(tile, x * side, y * side, tile.naturalWidth * step, tile.naturalHeight * step);
    }
  }
}

function drawFindings() {
  for (const {path, colour, tint, isBoxes} of shapes) {
    // From afar, healthy boxes are thin, so that the scabbed ones stand out.
    const screenPx = !isBoxes ? 1.8 : colour === LESION ? 2.5 : zoom < 0.5 ? 1 : 1.8;
    Object.assign(context, {strokeStyle: colour, fillStyle: `${colour}30`, lineWidth: screenPx / zoom});
    if (tint) context.fill(path, "evenodd");
    context.stroke(path);
  }
}

function drawLabels() {
  for (const [[x, y], isDiseased, spikePx] of dots) {
    Object.assign(context, {fillStyle: isDiseased ? LESION : HEALTHY, strokeStyle: isDiseased ? "#fff" : "#14181a", lineWidth: 1}).beginPath();
    context.arc(x * zoom + origin[0], y * zoom + origin[1], Math.min(spikePx * zoom / 110, 4), 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
  Object.assign(context, {font: "600 13px system-ui", textAlign: "center", textBaseline: "middle"});
  for (const [number, ...point] of labels) {
    const x = point[0] * zoom + origin[0], y = Math.max(point[1] * zoom + origin[1] - 16, 13);
    Object.assign(context, {fillStyle: "#14181ad9"}).beginPath();
    context.arc(x, y, 12, 0, 2 * Math.PI);
    context.fill();
    Object.assign(context, {fillStyle: "#fff"}).fillText(number, x, y + 1);
  }
}

function drawGesture(drawn) {
  if (!drawn) return;
  const {points, tool, radius} = drawn, isStroke = tool.draws === "stroke";
  Object.assign(context, {strokeStyle: tool.colour + (isStroke ? "70" : ""), lineWidth: isStroke ? 2 * radius : 2 / zoom, lineCap: "round", lineJoin: "round"});
  context.beginPath();
  if (tool.draws === "box") context.rect(...points[0], points.at(-1)[0] - points[0][0], points.at(-1)[1] - points[0][1]);
  else for (const point of [points[0], ...points]) context.lineTo(...point);
  context.stroke();
}

const inPhoto = ([x, y]) => [(x - origin[0]) / zoom, (y - origin[1]) / zoom];
const onCanvas = event => [event.offsetX, event.offsetY];

function pinch() {
  const [a, b = a] = pointers.values();
  return {middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], apart: Math.hypot(a[0] - b[0], a[1] - b[1])};
}

canvas.onpointerdown = event => {
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, onCanvas(event));
  const isMain = pointers.size === 1 && event.button === 0 && !stage.panning;
  // A second finger turns a stroke into a pinch.
  gesture = isMain && stage.tool.draws
    ? {points: [inPhoto(onCanvas(event))], tool: stage.tool, radius: stage.radius / zoom}
    : {travelled: isMain ? 0 : Infinity};
  redraw();
};

canvas.onpointermove = event => {
  hover = event.pointerType === "touch" ? null : onCanvas(event);
  if (pointers.has(event.pointerId)) {
    const before = pinch();
    pointers.set(event.pointerId, onCanvas(event));
    const now = pinch(), shift = [now.middle[0] - before.middle[0], now.middle[1] - before.middle[1]];
    if (gesture?.points) {
      gesture.points.push(inPhoto(onCanvas(event)));
    } else if (gesture) {
      gesture.travelled += Math.hypot(...shift);
      origin = [origin[0] + shift[0], origin[1] + shift[1]];
      if (before.apart && now.apart) zoomBy(now.apart / before.apart, now.middle);
    }
  }
  if (gesture || stage.tool.draws === "stroke") redraw();
};

canvas.onpointerup = canvas.onpointercancel = event => {
  if (!pointers.delete(event.pointerId) || pointers.size) return;
  if (photo && event.type === "pointerup") {
    if (gesture.points) stage.onGesture(gesture);
    else if (gesture.travelled < 6) stage.onGesture({points: [inPhoto(onCanvas(event))], tool: stage.tool});
  }
  gesture = null;
  redraw();
};

canvas.onpointerleave = () => { hover = null; redraw(); };
canvas.oncontextmenu = event => event.preventDefault();
canvas.addEventListener("wheel", event => {
  event.preventDefault();
  zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002)), onCanvas(event));
}, {passive: false});
// A phone's keyboard changes only the height, and must not undo the zoom.
let lastWidth = 0;
new ResizeObserver(() => {
  if (canvas.clientWidth === lastWidth) redraw();
  else fit();
  lastWidth = canvas.clientWidth;
}).observe(canvas);
