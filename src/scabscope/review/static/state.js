// What the server last said about the folder.

import {ask} from "./page.js";

export let state = {};
let show = () => {};

// `listener` gets the state from before.
export const onSync = listener => show = listener;

export async function sync() {
  const previous = state;
  state = await ask("state");
  await show(previous);
}

export async function command(path) {
  await ask(path, "POST");
  await sync();
}
