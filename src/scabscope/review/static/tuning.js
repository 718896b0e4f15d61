// Teaching the model: start, wait, and compare old with new before switching.

import {command, state} from "./state.js";
import {$, counted, make, sheet} from "./page.js";

export function timeLeft({leftS}) {
  if (typeof leftS !== "number") return "";
  return leftS < 45 ? "nearly done" : `about ${counted(Math.round(leftS / 60), "minute")} left`;
}

const countdown = progress => `It is learning: ${timeLeft(progress) || "the time left shows after the first steps"}. You can go on reviewing.`;

export function followTuning(before) {
  const now = state.tuning, isShown = $("#sheet").open && $("#sheet .tuning");
  const hasEnded = before?.progress && !now.progress && !$("dialog[open]");
  if (now.progress && $("#countdown")) $("#countdown").textContent = countdown(now.progress);
  $("#teach").classList.toggle("news", Boolean(now.comparison));
  if (hasEnded || (isShown && JSON.stringify({...before, progress: !before.progress}) !== JSON.stringify({...now, progress: !now.progress}))) showTuning();
}

export function showTuning() {
  const {installed, photos, needs, progress, error, comparison, verdict} = state.tuning;
  const button = (text, action, className = "") => make("button", {className, onclick: () => command(`tuning/${action}`)}, text);
  const say = text => make("p", {}, text);
  const row = (tag, cells) => make("tr", {}, ...cells.map(cell => make(tag, {}, cell)));
  const parts = [say(`The model in use is ${state.model}. Corrected or accepted so far: ${counted(photos, "photo")}.`), error && say(error)];
  if (progress) {
    parts.push(make("p", {id: "countdown"}, countdown(progress)), button("Stop", "stop"));
  } else if (!installed) {
    parts.push(say('Teaching needs the training extra. In the checkout, run: pip install ".[train]"'));
  } else if (photos < needs) {
    parts.push(say(`Review at least ${needs} photos first; thirty or more teach it well.`));
  } else {
    if (comparison?.length) parts.push(
      verdict && make("p", {}, make("b", {}, verdict)),
      say("On reviewed photos that the new model did not learn from. Those you only accepted favour the old one."),
      make("table", {}, row("th", ["", "In use", "New"]), ...comparison.map(cells => row("td", cells))),
    );
    else parts.push(say(comparison ? "The photos were too alike to hold any out, so the new model is untested." : "Some photos are held out, and you see old against new on them before anything changes."));
    parts.push(make("nav", {}, comparison && button("Use the new model", "adopt", "primary"), button(comparison ? "Teach again" : "Start", "start", comparison ? "" : "primary")));
  }
  sheet(make("h2", {className: "tuning"}, "Teach the model your nursery"), ...parts);
}
