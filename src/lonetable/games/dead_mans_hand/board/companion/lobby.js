// A new game with miniatures, and those already begun.

import * as api from "../../../shell/api.js";
import { packPicker } from "../../../shell/packs/picker.js";
import { to } from "../../../shell/routes.js";
import { lineupFields } from "../../../shell/screens/lineup-fields.js";
import { dropdown, optionFields } from "../../../shell/screens/option-fields.js";
import { draftName } from "../../../shell/screens/set-up-draft.js";
import { remember } from "../../../shell/tab-memory.js";
import { bar, rulesButton } from "../../../shell/ui/bar.js";
import { confirm } from "../../../shell/ui/dialog.js";
import { button, el, fill } from "../../../shell/ui/dom.js";
import { iconButton } from "../../../shell/ui/icons.js";
import { field, radios, toggle } from "../../../shell/ui/pickers.js";
import { complain } from "../../../shell/ui/toast.js";
import { language, say } from "../../../shell/words.js";
import { portrait } from "../stage/set-up.js";
import { GAME } from "../view.js";
import { session, sessions, start } from "./requests.js";

/** @import {Box, Facts, Option, PackedBox} from "../../../shell/protocol.js" */
/** @import {Listed} from "./requests.js" */

/** The others concern the map or are settled on the table. */
const HOUSE_RULES = ["points", "victory", "bonus", "drunk", "joker_first", "reshuffle", "turn_limit"];

/** @param {Box} box @param {string} name */
const optionOf = (box, name) => /** @type {Option} */ (box.options.find((option) => option.name === name));

/** @param {Listed[]} listed */
function begun(listed) {
  const root = el("section", { class: "mini-begun" });
  /** @param {Listed} saved */
  const row = ({ id, summary, updated, over }) => {
    const remove = async () => {
      if (!(await confirm({ title: say("delete-title"), text: summary, yes: say("delete") }))) return;
      await session(id).remove().then(sessions).then(draw).catch(complain);
    };
    const when = new Date(updated).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const note = el("small", {}, over ? say("mini-finished", { when }) : when);
    const link = el("a", { href: to.companion(id) }, el("strong", {}, summary), note);
    return el("li", {}, link, iconButton("bin", say("delete"), { onclick: remove }));
  };
  /** @param {Listed[]} all */
  const draw = (all) => fill(root, all.length > 0 && [el("h2", {}, say("mini-begun")), el("ul", {}, all.map(row))]);
  return draw(listed);
}

/** A story or a scene, in one list, and the gangs that play it. @param {Box} box @param {Facts} options */
function programme(box, options) {
  const hint = el("small", { role: "status" });
  const gangs = el("div", { class: "mini-gangs" });
  const [scenes, stories] = ["scene", "story"].map((kind) =>
    (optionOf(box, kind).choices ?? []).map((choice) => ({ ...choice, id: `${kind} ${choice.id}` })),
  );
  const told = stories.map((story) => ({ ...story, name: say("mini-story", { name: story.name }) }));
  const choices = [scenes[0], ...told, ...scenes.slice(1)];
  /** @param {string} id */
  const pick = (id) => {
    const [kind, value] = id.split(" ");
    Object.assign(options, { scene: undefined, story: undefined, [kind]: value });
    const chosen = choices.find((choice) => choice.id === id);
    fill(hint, chosen?.hint);
    drawGangs(gangs, box, options, chosen?.facts?.most_gangs);
  };
  pick(choices[0].id);
  const label = el("strong", {}, say("stage-programme"));
  return [el("div", { class: "mini-programme" }, el("label", {}, label, dropdown(choices, choices[0].id, pick)), hint), gangs];
}

/** @param {Option} option @param {Facts} options */
function sidePicker({ name, label, choices = [], default: usual }, options) {
  const pictured = choices.map((choice) => ({ ...choice, picture: portrait(name, choice.id, choice.name, choice.facts) }));
  return radios({ label, kind: "cards", choices: pictured, value: options[name] ?? usual, onpick: (id) => (options[name] = id) });
}

/** A good and a bad faction, or any that the scene has room for. @param {HTMLElement} root @param {Box} box @param {Facts} options @param {number} most */
function drawGangs(root, box, options, most) {
  const controls = () => /** @type {HTMLElement[]} */ ([...root.querySelectorAll("input, select")]);
  const focus = controls().findIndex((control) => control === document.activeElement);
  const change = (/** @type {Facts} */ values) => drawGangs(root, box, Object.assign(options, values), most);
  options.factions = options.factions?.slice(0, most);
  const lineup = lineupFields({ ...optionOf(box, "factions"), high: most }, box.options, options, change, { portrait });
  fill(root, lineup, !options.factions && ["good", "bad"].map((side) => sidePicker(optionOf(box, side), options)));
  controls()[focus]?.focus();
}

/** @param {PackedBox} box */
function newGame(box) {
  /** @type {Facts} */
  const options = { pack: box.pack };
  let realCards = false;
  const go = button({ class: "button primary large", onclick: begin }, say("mini-start"));
  async function begin() {
    go.disabled = true;
    await start(options, realCards).then(({ id }) => (location.hash = to.companion(id)), complain);
    go.disabled = false;
  }
  const rules = HOUSE_RULES.map((name) => optionOf(box, name)).flatMap((option) =>
    optionFields(option, option.default, (value) => (options[option.name] = value), { seats: 2 }),
  );
  const cards = toggle(realCards, (isOn) => (realCards = isOn));
  return [
    el("h2", {}, say("mini-new")),
    packPicker(box, (pack) => `${to.companion()}/${encodeURIComponent(pack)}`),
    ...programme(box, options),
    field(say("mini-dial", { dial: "real-cards" }), say("mini-real-cards-help"), cards),
    el("details", {}, el("summary", {}, say("house-rules")), rules),
    go,
  ];
}

/** A game against a bot needs the map, and so starts from the usual form. @param {PackedBox} box */
function againstBot({ id, pack }) {
  const draft = { options: { miniatures: true }, seats: ["human"], dice: "real", isFresh: true };
  const start = { class: "button", href: to.newGame(id, "", pack), onclick: () => remember(draftName(id, pack), draft) };
  return el(
    "section",
    { class: "mini-bot" },
    el("h2", {}, say("mini-bot-title")),
    el("p", {}, say("mini-bot-blurb")),
    el("div", { class: "buttons" }, el("a", start, say("mini-bot-start"))),
    el("a", { class: "link", href: to.editor(id) }, say("mini-bot-town")),
  );
}

/** @param {import("../../../shell/routes.js").Visit} visit */
export async function lobbyScreen({ path: [, pack], show }) {
  const [box, listed] = await Promise.all([api.packedBox(GAME, pack), sessions()]);
  const title = say("mini-title");
  const sheet = el("main", { class: "sheet mini-lobby" }, el("p", {}, say("mini-blurb")), begun(listed), againstBot(box), newGame(box));
  show({ title, game: GAME }, bar({ title }, rulesButton()), sheet);
}
