// What every part of the page needs: elements, requests and messages.

// On a weak signal an upload may hang and never fail. It gets this long, and a second for each 50 kB.
const UPLOAD_MS = 60_000;

export const $ = selector => document.querySelector(selector);

// Strings become text nodes, so a file's name can never become markup.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(child => child !== null && child !== undefined && child !== false && child !== ""));
  return element;
}

export async function ask(path, method = "GET", body = undefined) {
  const isJson = body && !(body instanceof Blob);
  const options = {method, signal: body instanceof Blob ? AbortSignal.timeout(UPLOAD_MS + body.size / 50) : undefined, body: isJson ? JSON.stringify(body) : body, headers: isJson ? {"content-type": "application/json"} : {}};
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("scabscope does not answer. Is it still running?");
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), {status: response.status});
  return response.status === 204 ? null : response.json();
}

// Names this tab, whose undo is its own. It is stored only across a reload, so that a duplicated tab gets another.
export const tab = sessionStorage.getItem("tab") ?? Math.random().toString(36).slice(2);
sessionStorage.removeItem("tab");
addEventListener("pagehide", () => sessionStorage.setItem("tab", tab));

// After a button of the class `once`, the second half of a double click would hit whatever has taken its place.
let lastOnce = null;
addEventListener("click", event => {
  const isNear = lastOnce && event.timeStamp - lastOnce.timeStamp < 400 && Math.hypot(event.clientX - lastOnce.clientX, event.clientY - lastOnce.clientY) < 20;
  if (lastOnce && event.detail && (event.detail > 1 || isNear)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastOnce = event.detail && event.target.closest(".once") ? event : null;
  }
}, true);
addEventListener("input", () => lastOnce = null);

let toastTimer;
export function toast(message) {
  const element = $("#toast");
  element.textContent = message;
  element.hidePopover();  // shown again, it rises above an open dialog
  element.showPopover();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.hidePopover(), 3000 + 40 * message.length);
}

export function sheet(...children) {
  $("#sheet div").replaceChildren(...children.filter(Boolean));
  if (!$("#sheet").open) $("#sheet").showModal();
}

// Resolves to whether the user chose `yes`. Closing the dialog is a no.
export function agreed(title, question, yes, no) {
  const dialog = $("#question");
  const answer = (text, value) => make("button", {className: "once", autofocus: !value, onclick: () => dialog.close(value)}, text);
  dialog.replaceChildren(make("h2", {}, title), make("p", {}, question), make("nav", {}, answer(no, ""), answer(yes, "yes")));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise(resolve => dialog.onclose = () => resolve(dialog.returnValue === "yes"));
}

export const percent = value => value === null ? "" : `${value.toFixed(1)}%`;
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const words = name => name.replaceAll("_", " ");
export const chip = (name, title = "") => make("span", {className: `chip ${name}`, title}, words(name));
// Spikes have no index of their own, nor have frames that release 0.1.0 scanned.
export const fhbIndex = item => typeof item.fhb_index === "number" && make("small", {}, `FHB index ${item.fhb_index.toFixed(1)}`);
