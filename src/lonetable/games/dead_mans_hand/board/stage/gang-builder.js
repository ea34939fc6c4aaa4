// Building a gang. The server judges every change, and words what is wrong.

import { button, el, fill, keycap } from "../../../shell/ui/dom.js";
import { icon } from "../../../shell/ui/icons.js";
import { digitKeys } from "../../../shell/ui/keys.js";
import { ruleLink } from "../../../shell/ui/rulebook.js";
import { wording } from "../../../shell/ui/toast.js";
import { explain } from "../../../shell/ui/tooltip.js";
import { say } from "../../../shell/words.js";
import { portraitOf } from "../figures.js";
import { gangDraft } from "./gang-draft.js";
import { onward, sheet } from "./pieces.js";
import { forHire, member } from "./recruits.js";
import { savedGangs } from "./saved-gangs.js";

/** @import {Preview, Table} from "../../../shell/board-interface.js" */
/** @import {Offer} from "../../../shell/protocol.js" */
/** @import {Muster} from "./facts.js" */

export class GangBuilder {
  /** @type {string[]} */
  #words = [];
  /** @type {Offer | null} */
  #legal = null;
  #checks = 0;
  #members = el("div", { class: "members" });
  #points = el("p", { class: "gang-points" });
  #verdict = el("div", { class: "gang-verdict", role: "status" });
  #go = onward(say("stage-muster"), { "data-stage": "muster", onclick: () => this.#muster() });
  #table;
  /** @type {Muster} */
  #facts;
  #ready;
  #draft;
  #saved;
  /** The latest check. */
  #checked = Promise.resolve();

  /** @param {Pick<Table, "term" | "preview" | "act">} table @param {Offer[]} offers The ready gangs. */
  constructor(table, offers) {
    this.#table = table;
    this.#facts = offers[0].facts.muster;
    this.#draft = gangDraft(this.#facts);
    this.#ready = offers.map((offer, place) => this.#readyGang(offer, place));
    const gang = table.term("gangs", this.#facts.gang);
    const title = say("stage-gang-title", { gang: gang.name });
    const clear = button({ class: "link", "data-keys": "Delete", onclick: () => this.#set([]) }, say("stage-clear"));
    const hire = (/** @type {string} */ word) => this.#set([...this.#words, word]);
    this.#saved = savedGangs(this.#facts.gang, {
      members: () => this.#words.join(" "),
      isLegal: () => this.#checked.then(() => this.#legal !== null),
      load: (members) => this.#set(members.split(" ")),
    });
    this.root = sheet(
      "stage-builder",
      title,
      el("header", {}, el("h2", {}, title), ruleLink("gangs"), el("p", {}, gang.hint)),
      el("div", { class: "gang-hired" }, this.#points, clear, this.#members),
      el(
        "div",
        { class: "gang-sources" },
        el(
          "div",
          {},
          el("h3", {}, say("stage-for-hire")),
          el("ul", { class: "recruits" }, forHire(table, this.#facts, hire)),
        ),
        el(
          "div",
          { class: "gang-shelf" },
          el("div", { class: "ready-gangs" }, el("h3", {}, say("stage-ready-gangs")), this.#ready),
          this.#saved?.root,
        ),
      ),
      el("footer", {}, this.#verdict, this.#go),
    );
    const draft = this.#draft.read();
    const ready = draft ? offers.find(({ facts }) => facts.roster.join() === draft.join()) : offers[0];
    this.#set(draft ?? offers[0].facts.roster, ready);
  }

  /** @param {string} word */
  #recruit(word) {
    return this.#facts.recruits.find((recruit) => recruit.word === word);
  }

  /** @param {Offer} offer @param {number} place */
  #readyGang(offer, place) {
    /** @type {string[]} */
    const roster = offer.facts.roster;
    const faces = roster.map((word) => portraitOf(this.#facts.looks, this.#recruit(word) ?? { rank: "" }));
    const props = { class: "ready-gang", "aria-label": offer.label, "data-keys": digitKeys(place + 1) };
    const pick = button({ ...props, onclick: () => this.#set(roster, offer) }, keycap(place + 1), faces);
    return explain(pick, { hint: offer.label, rule: offer.rule });
  }

  /** @param {string[]} words @param {Offer} [ready] The offer, if the server has made one of this gang. */
  #set(words, ready) {
    const reputation = (/** @type {string} */ word) => this.#recruit(word)?.rep ?? 0;
    this.#words = ready ? words : words.toSorted((one, other) => reputation(other) - reputation(one));
    this.#draft.keep(this.#words);
    this.#saved?.dropNote();
    const points = words.reduce((sum, word) => sum + reputation(word), 0);
    const { limit } = this.#facts;
    const gauge = el("span", { class: "gang-gauge", "--share": Math.min(1, points / limit) });
    fill(this.#points, el("strong", {}, say("stage-points", { points, limit })), gauge);
    this.#points.classList.toggle("over", points > limit);
    const cards = this.#words.map((word, place) => member(this.#table, this.#facts, word, () => this.#dismiss(place)));
    fill(this.#members, cards.length > 0 ? cards : el("p", {}, say("stage-gang-empty")));
    this.#checked = this.#check(limit - points, ready);
  }

  /** @param {number} place */
  #dismiss(place) {
    this.#set(this.#words.toSpliced(place, 1));
    const left = this.#members.querySelectorAll("button");
    (left[place] ?? left[place - 1])?.focus({ preventScroll: true });
  }

  /** @param {number} spare Points. @param {Offer} [ready] */
  async #check(spare, ready) {
    const check = ++this.#checks;
    this.#legal = null;
    this.#go.disabled = true;
    if (this.#words.length === 0) return void fill(this.#verdict, el("p", {}, say("stage-save-empty")));
    /** @type {Preview} */
    const answer = ready
      ? { ...ready, legal: true }
      : await this.#table
          .preview(["gang", ...this.#words].join(" "))
          .catch((error) => ({ legal: false, detail: wording(error) }));
    if (check !== this.#checks) return;
    this.#legal = answer.legal ? answer : null;
    this.#go.disabled = !answer.legal;
    const faults = answer.legal ? [] : [answer.detail, ...(answer.also ?? [])];
    const lines = faults.map((fault) => el("p", { class: "gang-fault" }, icon("warning"), fault));
    fill(this.#verdict, answer.legal ? el("p", {}, say("stage-gang-legal", { spare })) : lines);
  }

  #muster() {
    if (this.#legal) this.#table.act(this.#legal);
  }
}
