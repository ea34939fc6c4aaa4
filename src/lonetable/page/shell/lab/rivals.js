// What the rules in the form are compared with: presets, and rules or bots that the player has set aside.

import { button, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";

/** @import {Facts, Rival} from "../protocol.js" */
/** @import {Presets} from "../screens/presets.js" */
/** @typedef {{id: string, name: string, options: Facts, bots: string[]}} Aside */
/** @typedef {{ticked: Set<string>, asides: Aside[]}} Field */

const MOST_RIVALS = 11;
export const WITHOUT_PACK = "without-pack";

/**
 * It throws if there is nothing to compare.
 * @param {Field} field @param {Presets} presets @param {Facts} options @param {string[]} bots
 * @param {Presets} [standard] Those of the standard pack, if another is played. @returns {Rival[]}
 */
export function rivals({ ticked, asides }, presets, options, bots, standard) {
  const packless = standard && ticked.has(WITHOUT_PACK) ? [{ name: say("lab-without-pack"), options: standard.fitted({ ...options, at_hand: "" }), bots }] : [];
  const named = presets.offered
    .filter(({ id }) => ticked.has(id))
    .map((preset) => ({ name: preset.name, options: presets.optionsOf(preset, options), bots }));
  const others = asides.filter(({ id }) => ticked.has(id)).map(({ options, bots }) => ({ name: "", options, bots }));
  /** @param {{options: Facts, bots: string[]}} side */
  const likeness = (side) => `${presets.spell(side.options)} ${side.options.pack} ${side.bots}`;
  const all = [...packless, ...named, ...others];
  const different = all.filter((rival) => likeness(rival) !== likeness({ options, bots }));
  if (!different.length) throw new Error(all.length ? say("lab-rivals-same") : say("lab-rivals-none"));
  if (different.length > MOST_RIVALS) throw new Error(say("lab-rivals-many", { most: MOST_RIVALS }));
  return different;
}

/**
 * Changes are written into `field`.
 * @param {Field} field @param {Presets} presets @param {() => Omit<Aside, "id">} present @param {() => void} onchange
 * @param {boolean} hasOwnPack
 */
export function rivalFields({ ticked, asides }, presets, present, onchange, hasOwnPack) {
  const packless = hasOwnPack ? [{ id: WITHOUT_PACK, name: say("lab-without-pack") }] : [];
  const list = el("div", { class: "spans" });
  /** @param {{id: string, name: string}} rival */
  const row = ({ id, name }) => {
    const flip = () => {
      if (!ticked.delete(id)) ticked.add(id);
      onchange();
    };
    const tick = el("input", { type: "checkbox", checked: ticked.has(id), onchange: flip });
    return el("label", { class: "tick" }, tick, name);
  };
  const draw = () => fill(list, [...packless, ...presets.offered, ...asides].map(row));
  const setAside = () => {
    const aside = present();
    const id = `#${aside.name}`;
    if (!asides.some((each) => each.id === id)) asides.push({ id, ...aside });
    ticked.add(id);
    draw();
    onchange();
  };
  const add = button({ class: "link", onclick: setAside }, icon("plus"), say("lab-set-aside"));
  return [el("fieldset", {}, el("legend", {}, say("lab-rivals")), draw(), add)];
}
