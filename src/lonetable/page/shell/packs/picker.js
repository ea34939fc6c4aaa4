// The pack that a form plays with. Another one has other choices, so the screen is built anew for it.

import { to } from "../routes.js";
import { dropdown } from "../screens/option-fields.js";
import { el } from "../ui/dom.js";
import { iconLink } from "../ui/icons.js";
import { language, say } from "../words.js";
import { packName } from "./names.js";

/** @import {ListedPack, PackedBox} from "../protocol.js" */

/** Short enough for a phone. @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

let hasJustPicked = false;

/** Versions of one pack share its name. @param {ListedPack} pack @param {ListedPack[]} packs */
function distinctName(pack, packs) {
  const isShared = packs.some((other) => other !== pack && other.name === pack.name);
  const when = isShared && pack.added && new Date(1000 * pack.added).toLocaleString(language(), WHEN);
  return when ? `${packName(pack)} · ${when}` : packName(pack);
}

/** @param {PackedBox} box @param {(pack: string) => string} address */
export function packPicker({ id: game, pack, packs }, address) {
  const choices = packs.map((each) => ({ id: each.id, name: distinctName(each, packs) }));
  const select = dropdown(choices, pack, (picked) => {
    hasJustPicked = true;
    location.replace(address(picked));
  });
  if (hasJustPicked) setTimeout(() => select.focus());
  hasJustPicked = false;
  const look = iconLink("cards", say("pack-look"), { href: to.pack(game, pack) });
  return (
    packs.length > 0 &&
    el("div", { class: "pack-picker" }, el("label", {}, el("strong", {}, say("pack")), select), look)
  );
}
