// Dead & Alive as a notebook: the city on one page, and what happens in it on the other. A phone shows one at a time.

import { el, svg } from "../../shell/ui/dom.js";
import { Frame } from "../../shell/ui/frame.js";
import { icon } from "../../shell/ui/icons.js";
import { say } from "../../shell/words.js";
import { Choices } from "./choices.js";
import { City } from "./city.js";
import { HeroSheet } from "./hero-sheet.js";
import { Scene } from "./scene.js";
import { art, drawFrom, isThemed, photo, sketch } from "./sketch.js";
import { soundOf } from "./sounds.js";
import { Status } from "./status.js";
import { livesLeft } from "./view.js";

/** @import {Board, Table} from "../../shell/board-interface.js" */
/** @import {Facts, Offer, Outcome, Run} from "../../shell/protocol.js" */
/** @import {View} from "./view.js" */

/** Routine steps pass quickly; a turn of fortune stays on show. @type {Record<string, number>} */
const PACE = {
  moved: 0.45,
  building: 0.8,
  scouted: 0.25,
  entered: 0.3,
  quiet: 0.5,
  spared: 0.45,
  used: 0.4,
  loaded: 0.4,
  gave: 0.4,
  took: 0.4,
  dropped: 0.3,
  broke: 1.6,
  emptied: 1.6,
  turned: 2,
  noise: 1.6,
  trap: 2.4,
  ability: 0.6,
  over: 2,
};

/** The endings whose pictures show zombies. */
const WITH_ZOMBIES = ["killed", "trapped"];

/** Moving an element restarts its animations, so it is moved only if it has to be. @param {Element} node @param {Element} home */
const place = (node, home) => node.parentElement === home || home.append(node);

/** @param {Table} table @returns {Board} */
export function mount(table) {
  drawFrom(table);
  /** @type {{view: View, offers: Offer[], runs: Run[]}} */
  let shown;
  // While the Molotov is in hand, the map lights its targets instead of the ways on.
  let aiming = false;
  /** @type {Offer | null} */
  let pointed = null;

  /** @param {boolean} on */
  function aim(on) {
    aiming = on;
    if (on) frame.open(null);
    render();
  }

  const { nouns } = table.term("figures", "zombie").facts;
  const city = new City(table);
  const scene = new Scene(table);
  const choices = new Choices(table, aim);
  const heroSheet = new HeroSheet(table, aim);
  const status = new Status(table);
  const frame = new Frame(table, {
    kind: "notebook",
    dock: "beside",
    status: status.root,
    field: [sketch("marks", "stain", "stain"), city.root],
    scene: scene.root,
    choices: choices.root,
    panels: [
      { name: "bag", label: say("da-bag"), sign: sketch("items", "parcel"), content: heroSheet.root },
      { name: "log", label: say("da-log"), sign: icon("story"), content: table.parts.log },
    ],
  });
  const { root } = frame;
  root.prepend(el("div", { class: "page city-page" }), el("div", { class: "page story-page" }));
  frame.more.append(choices.rare);
  root.addEventListener("layout", () => shown && arrange());

  /** On a phone a fight or an overfull bag takes the map's place. Otherwise the scene is a small sketch. */
  function arrange() {
    const { view, offers } = shown;
    const isWide = frame.layout === "wide";
    const isIndoors = view.fight !== null || (view.items.length > view.bag && !aiming && !view.fire);
    const corner = frame.layout === "sideways" ? frame.dock : frame.foot;
    place(scene.root, isWide || isIndoors ? frame.scene : corner);
    place(city.controls, isWide ? status.root : frame.foot);
    choices.deal(isWide);
    frame.show({ scene: isIndoors, place: offers.some(({ facts }) => facts.position) });
  }

  function render() {
    const { view, offers, runs } = shown;
    root.classList.toggle("fighting", view.fight !== null);
    const lit = offers.filter(({ verb }) => verb === (aiming ? "burn" : "move"));
    status.draw(view);
    city.draw(view, lit);
    scene.draw(view);
    choices.draw(view, offers, runs, aiming);
    heroSheet.draw(view, aiming ? [] : offers);
    frame.mark("bag", { count: `${view.items.length}/${view.bag}` });
    arrange();
    showPointed();
  }

  function showPointed() {
    city.point(pointed);
    choices.point(shown.view, pointed);
    heroSheet.point(pointed);
  }

  return {
    root,
    draw(view, offers, seatView) {
      shown = { view: { ...view, lives: livesLeft(view) }, offers, runs: seatView?.pace.runs ?? [] };
      aim(false);
    },
    point(offer) {
      pointed = offer;
      showPointed();
    },
    animate(event) {
      city.animate(event);
      scene.animate(event, shown.view);
      heroSheet.animate(event);
      status.animate(event);
    },
    soundOf: (event) => soundOf(table, event),
    pace: ({ kind, text }) => PACE[kind] ?? (text ? 1 : 0),
    isSequel: ({ kind }) => ["noise", "quiet", "scouted", "entered"].includes(kind),
    opensParagraph: ({ kind }) => ["moved", "molotov", "over"].includes(kind),
    tally: (/** @type {View} */ view) => [
      { value: String(view.route.length - 1), label: say("da-tally-buildings", { count: view.route.length - 1 }) },
      { value: String(view.kills), label: say("da-tally-kills", { count: view.kills, ...nouns }) },
      { value: String(livesLeft(view)), label: say("da-tally-lives", { count: livesLeft(view) }) },
    ],
  };
}

/** @param {string} option @param {string} choice @param {string} _name @param {Facts} [facts] */
export function portrait(option, choice, _name, facts) {
  drawFrom(null);
  if (facts?.image) return svg("svg", { class: "sketch", viewBox: "0 0 100 100" }, photo(facts.image));
  return option === "character" ? sketch("faces", choice) : null;
}

/** @param {Outcome} outcome */
export const ending = ({ reason }) => art(isThemed() && WITH_ZOMBIES.includes(reason) ? "end-lost" : `end-${reason}`);

export const shortcuts = () => [
  { keys: ["↑", "←", "↓", "→"], label: say("da-key-move") },
  { keys: ["Q", "E", "Z", "C"], label: say("da-key-diagonal") },
  { keys: ["1", "…", "9"], label: say("da-key-number") },
  { keys: ["F"], label: say("da-fight-on") },
  { keys: ["M"], label: say("da-molotov") },
  { keys: ["Esc"], label: say("da-key-stop") },
];
