// The way back: to another layout or model, or to a photo that was removed.

import {command} from "./state.js";
import {ask, make, sheet} from "./page.js";

export async function showSettings() {
  const {layouts, models, counted, removed} = await ask("settings");
  const row = (route, verb) => ({id, title, inUse}) => make("p", {className: "offer"},
    make("span", {}, title),
    inUse ? make("b", {}, "in use") : make("button", {className: "once", onclick: () => command(`${route}/${id}`).then(showSettings)}, verb));
  sheet(
    make("h2", {}, "Settings"),
    make("p", {}, "Another layout or model keeps all your corrections, and you can return here at any time."),
    make("h3", {}, "Layout"), ...layouts.map(row("settings", "Use")),
    make("h3", {}, "Model"), ...models.map(row("settings", "Use")),
    counted.length && make("h3", {}, "Spikes that count"), ...counted.map(row("settings", "Use")),
    removed.length && make("h3", {}, "Removed"), ...removed.map(row("removed", "Restore")),
  );
}
