// A choice's odds, as every board shows them.

import { el } from "./dom.js";

/** @import {Offer} from "../protocol.js" */

/** The figure, for the choice's own control. Its tooltip says what it means. @param {Pick<Offer, "odds">} offer */
export const oddsTag = ({ odds }) => odds && el("span", { class: "offer-odds", "aria-hidden": "true" }, odds.short);

/** A choice's name for a screen reader. @param {string} label @param {Pick<Offer, "odds">} offer */
export const withOdds = (label, { odds }) => (odds ? `${label}. ${odds.text}` : label);
