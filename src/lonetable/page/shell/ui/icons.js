import { button, el, svg } from "./dom.js";

/** @import {Props} from "./dom.js" */

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M7 4.500v15l12-7.500z",
  pause: "M8 5v14M16 5v14",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h4",
  turn: "M20 4v5h-5M19.500 9A8 8 0 1 0 20 14",
  book: "M12 6c-2-2-6-2-9-1.500v14c3-.5 7-.5 9 1.500 2-2 6-2 9-1.500v-14c-3-.5-7-.5-9 1.500v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  upload: "M12 16V5m-5 4l5-5 5 5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  hint: "M9 17.500h6M10 21h4M9 17.500c0-3-3.500-4-3.500-8.200a6.500 6.300 0 0 1 13 0c0 4.200-3.500 5.200-3.500 8.200",
  chart: "M3 4v16h18M7 15l4-6 4 4 6-8",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.500 6.500l4 4",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  phone: "M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2M11 18h2",
  cards: "M9 3h11v15H9zM6 6l-3 1 3 14 9-2",
  people: "M5.500 8a3.500 3.500 0 1 0 7 0 3.500 3.500 0 1 0-7 0M2 20c0-7 14-7 14 0M16 4.700a3.500 3.500 0 0 1 0 6.600M18.500 15q3.500 1.500 3.500 5",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  arrow: "M4 12h16m-7-7l7 7-7 7",
  story: "M5 5h14M5 10h14M5 15h14M5 20h8",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  tick: "M4 13l5 5L20 6",
  warning: "M12 3L2 20h20zM12 10v4m0 3v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));

/** @param {IconName} name @param {string} label @param {Props} props */
export const iconButton = (name, label, props) =>
  button({ class: "icon-button", "aria-label": label, title: label, ...props }, icon(name));

/** @param {IconName} name @param {string} label @param {Props} props */
export const iconLink = (name, label, props) =>
  el("a", { class: "icon-button", "aria-label": label, title: label, ...props }, icon(name));
