// One game with miniatures: its panels, and the taps that go to the server.

import { Refused } from "../../../shell/transport.js";
import { bar, barButton, rulesButton } from "../../../shell/ui/bar.js";
import { el, fill } from "../../../shell/ui/dom.js";
import { complain, dropComplaint } from "../../../shell/ui/toast.js";
import { say } from "../../../shell/words.js";
import { mark } from "../art.js";
import { GangBuilder } from "../stage/gang-builder.js";
import { GAME } from "../view.js";
import { lookButton } from "./controls.js";
import { gangsPanel } from "./gangs.js";
import { asking } from "./question.js";
import { session } from "./requests.js";
import { endingPanel, scenePanel, verdictWords, winnerPicker } from "./scene.js";
import { shotPanel } from "./shot.js";
import { turnPanel } from "./turn.js";

/** @import {Legend, Offer} from "../../../shell/protocol.js" */
/** @import {Glance, Panel, View} from "./facts.js" */

const PANELS = { scene: scenePanel, turn: turnPanel, shot: shotPanel, gangs: gangsPanel };
const TAB_MARKS = { scene: "star", turn: "waiting", shot: "aim", gangs: "boss" };
const NEWS_LINES = 3;
/** Taps that set a figure. Any other moves the game on. */
const ADJUSTS = /^(set|mark|unmark) /;

/** @typedef {keyof typeof PANELS} Tab */

/** Its body outlives a redraw, and so keeps its scroll. @param {string} tab */
function frame(tab) {
  const [body, foot] = [el("div", { class: "mini-body", tabindex: 0 }), el("div", { class: "mini-foot" })];
  const label = say("mini-tab", { tab });
  return {
    root: el("section", { class: "mini-panel", "data-panel": tab, "aria-label": label }, body, foot),
    body,
    foot,
  };
}

class Desk {
  /** @type {Glance} */
  glance = {
    tab: "",
    model: 0,
    isBrawl: false,
    isPicking: false,
    isEntering: false,
    isEnding: false,
    totals: ["", ""],
  };
  #frames = Object.fromEntries(Object.keys(PANELS).map((tab) => [tab, frame(tab)]));
  #news = el("div", { class: "mini-news", role: "status" });
  #asked = el("div", { class: "mini-asked" });
  #tabs = el("nav", { class: "mini-tabs" });
  #stage = el("div", { class: "stage" });
  #queue = Promise.resolve();
  #isAdvancing = false;
  #moment = "";
  #next = "";
  #server;
  #terms;

  /** @param {ReturnType<typeof session>} server @param {View & {terms: Legend}} view */
  constructor(server, view) {
    this.#server = server;
    this.#terms = view.terms;
    /** @type {View} */
    this.view = view;
    const onclick = () => this.#send(() => server.undo(this.view.revision));
    this.undo = barButton("undo", say("undo"), { "data-keys": "KeyZ", onclick });
    const panels = el("div", { class: "mini-panels" }, ...Object.values(this.#frames).map(({ root }) => root));
    const dock = el("div", { class: "mini-dock" }, this.#news, this.#asked);
    this.root = el("main", { class: "mini" }, panels, dock, this.#tabs, this.#stage);
    this.#draw();
  }

  /** @param {string} group @param {string} id */
  term = (group, id) => this.#terms[group]?.[id] ?? { name: "", hint: null, rule: null, facts: {} };

  /** @param {string} tap */
  tap = async (tap) => {
    const send = () => this.#send(() => this.#server.tap(this.view.revision, tap));
    if (ADJUSTS.test(tap)) return send();
    // Made before the last one's answer is drawn, this would answer a question that nobody has seen.
    if (this.#isAdvancing) return;
    this.#isAdvancing = true;
    await send().finally(() => (this.#isAdvancing = false));
  };

  /** @param {Partial<Glance>} change */
  look = (change) => {
    Object.assign(this.glance, change);
    this.#draw();
  };

  /** Quick taps wait their turn, each for the revision that the last one made. @param {() => Promise<View>} request */
  #send(request) {
    this.root.setAttribute("aria-busy", "true");
    const sent = this.#queue.then(async () => {
      try {
        this.view = await request();
        dropComplaint();
      } catch (error) {
        complain(error);
        if (error instanceof Refused && error.status === 409)
          this.view = await this.#server.look().catch(() => this.view);
      }
      this.look({ isPicking: false, isEntering: false, isEnding: this.glance.isEnding && !this.view.ending });
      if (this.#queue === sent) this.root.removeAttribute("aria-busy");
    });
    return (this.#queue = sent);
  }

  /** @returns {Tab[]} */
  #openTabs() {
    const { phase, ending, round, is_duel: isDuel } = this.view;
    if (phase === "muster") return [];
    if (ending || round === 0) return ["scene", "gangs"];
    return isDuel ? ["scene", "turn", "gangs"] : ["scene", "turn", "shot", "gangs"];
  }

  #draw() {
    const { view, glance } = this;
    const focused = document.activeElement?.getAttribute("data-tap");
    const tabs = this.#openTabs();
    this.#followTheGame(tabs);
    this.undo.disabled = !view.can_undo;
    Object.assign(this.root.dataset, { phase: view.phase, tab: glance.tab, tabs: tabs.length });
    for (const tab of /** @type {Tab[]} */ (Object.keys(PANELS))) {
      const { root, body, foot } = this.#frames[tab];
      root.hidden = !tabs.includes(tab);
      root.classList.toggle("open", tab === glance.tab);
      const panel = root.hidden ? { body: [] } : this.#panel(tab);
      fill(body, panel.body);
      fill(foot, !view.question && !glance.isEnding && panel.foot);
    }
    fill(this.#tabs, ...tabs.map((tab) => this.#tabButton(tab)));
    this.#drawDock();
    fill(this.#stage, view.phase === "muster" && view.question && this.#builder(view.question.offers));
    this.#followTheOrder();
    const again = focused && this.root.querySelector(`[data-tap="${CSS.escape(focused)}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** A new turn or scene opens the panel that it starts on. @param {Tab[]} tabs */
  #followTheGame(tabs) {
    const moment = [this.view.scene, this.view.round, ...tabs, Boolean(this.view.ending)].join();
    if (moment === this.#moment) return;
    this.#moment = moment;
    Object.assign(this.glance, { tab: tabs.includes("turn") ? "turn" : "scene", model: 0 });
    for (const { body } of Object.values(this.#frames)) body.scrollTop = 0;
  }

  #followTheOrder() {
    const next = [this.glance.tab, ...this.view.next].join();
    if (next !== this.#next)
      this.root.querySelector(".mini-order [aria-current]")?.scrollIntoView({ block: "nearest" });
    this.#next = next;
  }

  /** @param {Tab} tab @returns {Panel} */
  #panel(tab) {
    return tab === "scene" && this.view.ending ? endingPanel(this, this.view.ending) : PANELS[tab](this);
  }

  /** @param {Tab} tab */
  #tabButton(tab) {
    const props = { "aria-current": tab === this.glance.tab && "page" };
    return lookButton(this, `tab ${tab}`, { tab }, props, mark(TAB_MARKS[tab]), say("mini-tab", { tab }));
  }

  #drawDock() {
    const { log, news, question, phase, due } = this.view;
    const lines = news > 0 ? log.slice(-Math.min(news, NEWS_LINES)).join(" ") : "";
    if (this.#news.textContent !== lines) fill(this.#news, lines);
    if (this.glance.isEnding) return fill(this.#asked, winnerPicker(this));
    if (question && phase === "asked") return fill(this.#asked, asking(this, question));
    const words = due && say("mini-due", { why: due.why, verdict: verdictWords(this, due) });
    return fill(this.#asked, words && lookButton(this, "due", { isEnding: true }, { class: "button primary" }, words));
  }

  /** @param {Offer[]} offers */
  #builder(offers) {
    const act = (/** @type {Offer} */ offer) => void this.tap(offer.action);
    return new GangBuilder({ term: this.term, preview: this.#server.preview, act }, offers).root;
  }
}

/** @param {import("../../../shell/routes.js").Visit} visit */
export async function deskScreen({ path: [id], show }) {
  const server = session(id);
  const desk = new Desk(server, await server.look());
  const title = say("mini-title");
  show({ title, game: GAME }, bar({ title }, desk.undo, rulesButton()), desk.root);
}
