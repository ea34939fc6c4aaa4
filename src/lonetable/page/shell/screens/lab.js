// The lab: bots play many games to answer a question about the rules.

import * as api from "../api.js";
import { request } from "../transport.js";
import { loadSheet, loadTheme } from "../boards.js";
import { LabForm, newDraft } from "../lab/form.js";
import { Results } from "../lab/results.js";
import { WITHOUT_PACK } from "../lab/rivals.js";
import { STANDARD, to } from "../routes.js";
import { changeSettings, settings } from "../settings.js";
import { recall, rememberOnLeaving } from "../tab-memory.js";
import { bar } from "../ui/bar.js";
import { el } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { say } from "../words.js";

/** @import {Draft} from "../lab/form.js" */
/** @import {Run} from "../lab/results.js" */
/** @import {Facts, PackedBox, Question} from "../protocol.js" */
/** @import {Visit} from "../routes.js" */

const PLAIN_TIP = "lab-plain";

/** @param {string | undefined} text @returns {Facts | undefined} */
function readOptions(text) {
  try {
    return text ? { ...JSON.parse(text) } : undefined;
  } catch {
    throw new Error(say("no-such-page"));
  }
}

/**
 * The question of what a pack changes. One of its cards is tried at hand too, and one of its rules is switched on.
 * @param {Draft} draft @param {PackedBox} box @param {Facts} changes @returns {Draft}
 */
function comparing(draft, box, changes) {
  const isNew = Object.entries(changes).some(([name, value]) => value !== (draft.options[name] ?? box.options.find((option) => option.name === name)?.default));
  const asides = isNew ? [{ id: "#pack", name: say("lab-with-pack"), options: draft.options, bots: draft.bots }] : [];
  const ticked = new Set([WITHOUT_PACK, ...asides.map(({ id }) => id)]);
  return { ...draft, kind: "compare", options: { ...draft.options, ...changes }, field: { ticked, asides } };
}

/**
 * The question and its answer, as they were left under this name.
 * @param {string} name @param {PackedBox} box @param {Facts} [options] @param {Facts} [changes] @returns {{draft: Draft, run?: Run}}
 */
function benchFor(name, box, options, changes) {
  const fresh = { ...newDraft(box), ...(options && { options }) };
  const bench = recall(name) ?? { draft: changes ? comparing(fresh, box, changes) : fresh };
  bench.draft.field.ticked = new Set(bench.draft.field.ticked);
  return bench;
}

/** @param {string | null} advice */
function buildNote(advice) {
  if (!advice || settings.seenTips.includes(PLAIN_TIP)) return null;
  const onclick = () => {
    changeSettings({ seenTips: [...settings.seenTips, PLAIN_TIP] });
    note.remove();
  };
  const note = el("p", { class: "lab-note" }, el("small", {}, advice), iconButton("close", say("close"), { onclick }));
  return note;
}

/** @param {Visit} visit */
export async function labScreen({ path: [game, written, atOnce, changes], signal, show }) {
  const address = location.hash;
  const catalog = await request("catalog", {});
  const options = readOptions(written);
  const box = await api.packedBox(game || catalog[0].id, options?.pack);
  const bench = benchFor(address, box, options, readOptions(changes));
  const standard = box.pack === STANDARD ? undefined : await api.packedBox(box.id);
  const sheets = ["shell/css/lab.css", "lab/findings.css"].map(loadSheet);
  const [saved, build] = await Promise.all([
    request("saved_presets", { game: box.id }),
    request("lab_build", {}),
    loadTheme(box.id),
    ...sheets,
  ]);

  const stop = () => bench.run && !bench.run.ended && request("stop_lab_run", { run_id: bench.run.id }).catch(() => {});
  const results = new Results(signal, { longest: saved.longest_name, onsave: (presets) => form.restock(presets) });
  /** @param {Question} question */
  const ask = async (question) => {
    await stop();
    bench.run = { id: (await request("start_lab_run", { body: question })).id, question };
    results.watch(bench.run);
    results.reveal();
  };
  const form = new LabForm(box, saved.presets, bench.draft, ask, standard);
  signal.addEventListener("abort", () => location.hash !== address && stop());

  const games = catalog.map(({ id, title }) =>
    el("a", { href: id === box.id ? address : to.lab(id), "aria-current": id === box.id && "page" }, title),
  );
  const head = el(
    "div",
    { class: "lab-top" },
    el("h1", {}, say("lab")),
    el("nav", { "aria-label": say("lab-game") }, games),
  );
  const sheet = el(
    "main",
    { class: "sheet lab" },
    head,
    form.root,
    el("div", {}, results.root, buildNote(build.advice)),
  );
  await form.open();
  show({ title: say("lab"), game: box.id }, bar({}), sheet);
  rememberOnLeaving(address, () => bench, signal);
  if (bench.run) results.watch(bench.run);
  else if (atOnce) form.root.requestSubmit();
}
