// Sends a game's rules and packs to a friend, as a link, a QR code or a file.

import { IS_SITE, request } from "../transport.js";
import { loadSheet } from "../boards.js";
import { changeSettings, settings } from "../settings.js";
import { invitationCard } from "../table/invitation.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { download } from "../ui/downloads.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/toast.js";
import { say } from "../words.js";

/** @import {Facts, SentRules} from "../protocol.js" */

/** A friend can't reach the address of a page that this computer serves, so it asks for a published one. @param {() => void} onchange */
function addressField(onchange) {
  const input = el("input", { type: "url", value: settings.siteAddress, placeholder: "https://", pattern: "https?://[^\\s#]+", maxlength: 300 });
  input.addEventListener("change", () => {
    if (!input.reportValidity()) return;
    changeSettings({ siteAddress: input.value });
    onchange();
  });
  return el("label", { class: "card-field" }, el("strong", {}, say("send-address")), input, el("small", {}, say("send-address-help")));
}

/** @param {string} game @param {Facts} options */
export const sendRules = (game, options) =>
  send(
    { title: say("send"), help: say("send-file-help") },
    (address) => request("send_rules", { body: { game, options, address } }),
    () => request("rules_file", { body: { game, options } }),
  );

/** @param {string} game_id A finished game's. */
export const sendChallenge = (game_id) =>
  send(
    { title: say("challenge"), help: say("challenge-help") },
    (address) => request("send_challenge", { game_id, body: { address } }),
    () => request("challenge_file", { game_id }),
  );

/** @param {{title: string, help: string}} words @param {(address: string) => Promise<SentRules>} linked @param {() => Promise<File>} filed */
async function send({ title, help }, linked, filed) {
  const card = el("div");
  const draw = async () => {
    const address = (!IS_SITE && settings.siteAddress) || location.origin + location.pathname;
    const { name, link, code } = await linked(address);
    // Closing the share sheet rejects the promise, and is no fault.
    const share = () => navigator.share({ title: name, url: link ?? "" }).catch(() => {});
    const sharer = "share" in navigator && button({ class: "button small", onclick: share }, say("send-share"));
    const opens = IS_SITE || Boolean(settings.siteAddress);
    const shown = link && invitationCard({ link, code: opens ? code : null }, opens && sharer);
    fill(card, link && !opens && el("p", {}, say("send-paste")), shown || el("p", {}, say("send-too-large")));
  };
  await Promise.all([draw(), loadSheet("shell/css/workshop.css")]);
  const save = () => download(filed());
  openDialog(
    { title, kind: "workshop sending" },
    card,
    !IS_SITE && addressField(() => draw().catch(complain)),
    button({ class: "button", onclick: save }, icon("download"), say("send-file")),
    el("small", {}, help),
  );
}
