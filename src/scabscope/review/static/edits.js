// Changes to a photo go to the server in order, each on top of the answer to the one before.

import {ask, tab, toast} from "./page.js";

// After a photo has changed under the user's hand, a click this soon was meant for what it showed before.
const STARTLED_MS = 800;
let queue = Promise.resolve();

export const settled = () => queue;

// `show` gets each state of the photo that the server gives.
export class OpenPhoto {
  view = null;
  #waiting = 0;
  #era = 0;
  #changedAt = -Infinity;

  constructor(id, show) {
    this.id = id;
    this.show = show;
  }

  async load() {
    const era = this.#era, before = this.view;
    const view = await ask(`items/${this.id}?tab=${tab}`);
    if (this.#waiting || era !== this.#era || before !== this.view) return;
    this.#takeOver(view);
  }

  // `edit` is called when its turn comes, since earlier changes may renumber the spikes. Resolves to whether it was saved.
  save(edit) {
    if (!this.view || this.view.locked) return Promise.resolve(false);
    if (performance.now() - this.#changedAt < STARTLED_MS) {
      toast("This photo was just changed elsewhere, so that was not saved. It is now shown as it stands.");
      return Promise.resolve(false);
    }
    const era = this.#era;
    this.#waiting += 1;
    return queue = queue.then(() => era === this.#era && this.#send(edit())).finally(() => this.#waiting -= 1);
  }

  async #send(edit) {
    if (!edit) return true;
    try {
      this.view = await ask(`items/${this.id}`, "POST", {...edit, tab, revision: this.view.revision});
      this.show(this);
      return true;
    } catch (error) {
      toast(error.status ? error.message : `Not saved. ${error.message}`);
      if (error.status === 409) await ask(`items/${this.id}?tab=${tab}`).then(view => this.#takeOver(view), () => {});
      // What is queued behind it was meant for a state that never came about.
      if (error.status !== 400) this.#era += 1;
      return false;
    }
  }

  #takeOver(view) {
    if (this.view && this.view.revision !== view.revision) this.#changedAt = performance.now();
    this.view = view;
    this.show(this);
  }
}
