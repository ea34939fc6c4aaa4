// What dealt the last wound, gathered from events: a view keeps neither a sprung trap nor a guardian.

/** @import {GameEvent} from "../../shell/protocol.js" */
/** @typedef {[group: "cards" | "marks", id: string]} Cause */
/** @typedef {{acting?: Cause, killer?: Cause}} Blame */

/** These threats' card is only the location that has them. @type {Record<string, string>} */
const FIXTURES = { door: "door-trapped", hazard: "trap", pit: "pit" };
const CARD_AT_WORK = ["ability", "used", "curse-drawn", "quest-done"];

/** @param {Blame} blame @param {GameEvent} event @returns {Blame} */
export function blameAfter(blame, { kind, facts }) {
  if (kind === "clash") return { acting: ["cards", facts.monster] };
  if (kind === "failed" && facts.what in FIXTURES) return { acting: ["marks", FIXTURES[facts.what]] };
  if (kind === "failed" || CARD_AT_WORK.includes(kind)) return { acting: ["cards", facts.card ?? facts.quest] };
  if (kind === "turn") return {};
  return kind === "wounded" && facts.life === 0 ? { ...blame, killer: blame.acting } : blame;
}
