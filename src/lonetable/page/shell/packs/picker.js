// The pack that a form plays with, and the add-ons over it. Other layers have other choices, so the screen is built anew for them.

import * as api from "../api.js";
import { to } from "../routes.js";
import { dropdown } from "../screens/option-fields.js";
import { Refused } from "../transport.js";
import { el, fill } from "../ui/dom.js";
import { iconLink } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { language, say } from "../words.js";
import { packName } from "./names.js";

/** @import {ListedPack, PackedBox} from "../protocol.js" */

/** Short enough for a phone. @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

const UNFIT = 422;

/** The name of the control that was just used, which gets the focus back on the new screen. @type {string | undefined} */
let justUsed;

/** Versions of one pack share its name. @param {ListedPack} pack @param {ListedPack[]} packs */
function distinctName(pack, packs) {
  const isShared = packs.some((other) => other !== pack && other.name === pack.name);
  const when = isShared && pack.added && new Date(1000 * pack.added).toLocaleString(language(), WHEN);
  return when ? `${packName(pack)} · ${when}` : packName(pack);
}

/**
 * The add-on that was ticked last lies on top. A second box that comes with the game can be ticked too.
 * @param {PackedBox} box @param {(pack: string) => string} address @param {(picked: PackedBox) => void} [onpick]
 */
export function packPicker({ id: game, pack, packs, more_boxes }, address, onpick) {
  const [base, ...over] = pack.split("+");
  const root = el("div", { class: "pack-picker" });

  /** Layers that don't fit together are refused here, and the form stays. @param {string[]} layers @param {string} control @param {() => void} undo */
  async function pick(layers, control, undo) {
    root.inert = true;
    try {
      const picked = await api.packedBox(game, layers.join("+"));
      if (!root.isConnected) return;
      onpick?.(picked);
      justUsed = control;
      location.replace(address(picked.pack));
    } catch (error) {
      undo();
      complain(error instanceof Refused && error.status === UNFIT ? new Error(say("pack-layers-clash", { why: error.message })) : error);
      root.inert = false;
      focus(control);
    }
  }

  /** @param {string} control */
  const focus = (control) => /** @type {HTMLElement | null} */ (root.querySelector(`[name="${control}"]`))?.focus();

  /** @param {ListedPack} addOn */
  function tick(addOn) {
    const { id } = addOn;
    const input = el("input", { type: "checkbox", name: `add-on-${id}`, checked: over.includes(id) });
    input.addEventListener("change", () => {
      const others = over.filter((each) => each !== id);
      pick([base, ...others, ...(input.checked ? [id] : [])], input.name, () => (input.checked = over.includes(id)));
    });
    return el("label", {}, input, el("span", {}, distinctName(addOn, packs)));
  }

  const wholes = packs.filter(({ adds }) => !adds.length).map((each) => ({ id: each.id, name: distinctName(each, packs) }));
  const select = dropdown(wholes, base, (picked) => pick([picked, ...over.filter((each) => each !== picked)], "pack", () => (select.value = base)));
  select.name = "pack";
  const ticks = packs.filter(({ id, adds }) => adds.length || (id !== base && id in more_boxes)).map(tick);
  const look = iconLink("cards", say("pack-look"), { href: to.pack(game, over.at(-1) ?? base) });
  const control = justUsed;
  if (control) setTimeout(() => focus(control));
  justUsed = undefined;
  return (
    packs.length > 0 &&
    fill(
      root,
      el("div", { class: "pack-base" }, el("label", {}, el("strong", {}, say("pack")), select), look),
      ticks.length > 0 && el("fieldset", { class: "add-ons" }, el("legend", {}, say("pack-add-ons")), ticks),
    )
  );
}
