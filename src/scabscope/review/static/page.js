// What every part of the page needs: elements, requests and messages.

export const $ = selector => document.querySelector(selector);

// Strings become text nodes, so a file's name can never become markup.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(child => child !== null && child !== undefined && child !== false && child !== ""));
  return element;
}

export async function ask(path, method = "GET", body = undefined) {
  const isJson = body && !(body instanceof Blob);
  const options = {method, body: isJson ? JSON.stringify(body) : body, headers: isJson ? {"content-type": "application/json"} : {}};
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("scabscope does not answer. Is it still running?");
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), {status: response.status});
  return response.status === 204 ? null : response.json();
}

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

export const percent = value => value === null ? "" : `${value.toFixed(1)}%`;
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const words = name => name.replaceAll("_", " ");
export const chip = (name, title = "") => make("span", {className: `chip ${name}`, title}, words(name));
// Spikes have no index of their own, nor have frames that release 0.1.0 scanned.
export const fhbIndex = item => typeof item.fhb_index === "number" && make("small", {}, `FHB index ${item.fhb_index.toFixed(1)}`);
