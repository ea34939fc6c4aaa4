// Alerts a player when their turn comes: by the tab's title, and by a chime if they want one.

import { say } from "../words.js";
import { chime } from "./speaker.js";

export class TurnAlert {
  #isDue = true; // so that opening the page rings nothing
  #title = "";

  /** @param {boolean} isDue */
  turn(isDue) {
    this.#title ||= document.title;
    document.title = isDue ? `● ${say("your-turn")} · ${this.#title}` : this.#title;
    if (isDue && !this.#isDue) chime();
    this.#isDue = isDue;
  }
}
