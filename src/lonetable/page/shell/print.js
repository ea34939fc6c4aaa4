// Asks for the printout that this tab's address names, and becomes it.
// It has a page of its own because its styles are inline, which the main page's security policy forbids.

import { request } from "./transport.js";
import { learn } from "./words.js";

const { game = "", paper, ink, options, part, lang } = Object.fromEntries(new URLSearchParams(location.search));
try {
  learn(await request("words", {}, { lang }));
  const file = await request("print_game", { game, paper, ink, options, part }, { lang });
  document.documentElement.replaceWith(new DOMParser().parseFromString(await file.text(), "text/html").documentElement);
} catch (error) {
  document.body.textContent = error instanceof Error ? error.message : String(error);
}
