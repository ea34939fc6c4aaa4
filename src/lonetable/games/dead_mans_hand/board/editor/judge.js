// Keeps the rules' verdict on the draft up to date, with one request on its way at a time.

import { culprits } from "./labels.js";

/** @import {Draft} from "./draft.js" */
/** @import {Ask, Suitability, Town, Verdict} from "./facts.js" */

/** Trying every scene takes a while, so it waits until the player has paused for this long. */
const PAUSE_MS = 700;

/** A new name changes nothing for a scene. @param {Town} town */
const layoutOf = (town) => JSON.stringify({ ...town, name: null });

/** It sends "change" with each answer. */
export class Judge extends EventTarget {
  /** Why there is no verdict. @type {unknown} */
  error = null;
  /** The latest, which may lag behind the draft. @type {Verdict | null} */
  #verdict = null;
  #judged = "";
  /** @type {Promise<void> | null} */
  #asking = null;
  /** @type {{layout: string, coming: Promise<Suitability[]>, scenes?: Suitability[]} | null} */
  #trial = null;
  #draft;
  #ask;

  /** @param {Draft} draft @param {Ask} ask @param {() => boolean} isShown */
  constructor(draft, ask, isShown) {
    super();
    this.#draft = draft;
    this.#ask = ask;
    let pause = 0;
    const tryScenes = async () => {
      if (isShown() && !draft.isDragged && !(await this.verdict()).faults.length) await this.suitability();
    };
    // Nobody has asked for these, so a failure is only shown as `error`.
    const follow = () => {
      this.verdict().catch(() => {});
      clearTimeout(pause);
      pause = setTimeout(() => tryScenes().catch(() => {}), PAUSE_MS);
    };
    draft.addEventListener("change", follow);
    follow();
  }

  get faults() {
    return this.#verdict?.faults.filter((fault) => culprits(this.#draft.town, fault).length) ?? [];
  }

  get isSound() {
    return this.#verdict?.faults.length === 0;
  }

  /** Undefined until they are known for the town as it is. */
  get scenes() {
    return this.#trial?.layout === layoutOf(this.#draft.town) ? this.#trial.scenes : undefined;
  }

  /** The verdict on the town as it is now. @returns {Promise<Verdict>} */
  async verdict() {
    while (this.#judged !== JSON.stringify(this.#draft.town)) await (this.#asking ??= this.#judge());
    return /** @type {Verdict} */ (this.#verdict);
  }

  async #judge() {
    const draft = this.#draft.town;
    try {
      this.#verdict = await this.#ask("faults", { draft });
      [this.#judged, this.error] = [JSON.stringify(draft), null];
    } catch (error) {
      [this.#judged, this.#verdict, this.error] = ["", null, error];
      throw error;
    } finally {
      this.#asking = null;
      this.dispatchEvent(new Event("change"));
    }
  }

  /** Which scenes can be set up in the town. It must be sound. @returns {Promise<Suitability[]>} */
  async suitability() {
    const draft = this.#draft.town;
    if (this.#trial?.layout !== layoutOf(draft)) {
      this.#trial = { layout: layoutOf(draft), coming: this.#ask("scenes", { draft }).then(({ scenes }) => scenes) };
    }
    const trial = this.#trial;
    trial.scenes = await trial.coming.catch((error) => {
      this.#trial = null;
      throw error;
    });
    this.dispatchEvent(new Event("change"));
    return trial.scenes;
  }
}
