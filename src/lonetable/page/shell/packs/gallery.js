// A pack's things as its board draws them, a few of each kind at a time.

import { plain } from "../table/card-search.js";
import { button, el, fill } from "../ui/dom.js";
import { say } from "../words.js";

/** @import {Exhibit, GalleryModule} from "../board-interface.js" */
/** @import {PackContents} from "../protocol.js" */

const AT_A_TIME = 30;

/** @param {Exhibit} exhibit */
const framed = ({ draw, copies = 1 }) =>
  el("li", { tabindex: -1 }, draw(), copies > 1 && el("b", { class: "pack-copies" }, `×${copies}`));

/** @param {string} title @param {Exhibit[]} exhibits */
function group(title, exhibits) {
  const list = el("ul");
  const more = button({ class: "button small", onclick: () => drawMore()[0].focus() });
  const drawMore = () => {
    const drawn = exhibits.slice(list.children.length, list.children.length + AT_A_TIME).map(framed);
    list.append(...drawn);
    const left = exhibits.length - list.children.length;
    fill(more, say("pack-more", { left })).hidden = left === 0;
    return drawn;
  };
  drawMore();
  return el("section", {}, el("h3", {}, title, " ", el("small", {}, exhibits.length)), list, more);
}

/** All that a pack holds, in groups. @param {GalleryModule} module @param {PackContents} contents */
export function exhibitGroups({ groups }, contents) {
  const nothing = { name: "", hint: null, rule: null, facts: {} };
  return groups({ term: (name, id) => contents.legend[name]?.[id] ?? nothing }, contents);
}

/** @param {GalleryModule} module @param {PackContents} contents */
export function gallery(module, contents) {
  const all = exhibitGroups(module, contents);
  const added = contents.added && new Set(contents.added);
  const shown = el("div", { class: `pack-gallery ${module.kind}` });
  const search = el("input", { type: "search", placeholder: say("pack-search"), "aria-label": say("pack-search") });
  const draw = () => {
    const wanted = plain(search.value);
    const found = all.flatMap(({ title, exhibits }) => {
      const matches = exhibits.filter(({ id, name }) => (added?.has(id) ?? true) && plain(name).includes(wanted));
      return matches.length ? group(title, matches) : [];
    });
    fill(shown, found.length ? found : el("p", { role: "status" }, say("pack-none-found")));
  };
  search.addEventListener("input", draw);
  draw();
  return el("div", { class: "pack-contents" }, search, shown);
}
