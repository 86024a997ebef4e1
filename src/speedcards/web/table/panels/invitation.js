/** The ways into a table: a QR code, a link and a code to type. */

import { icon } from "../../art/icons.js";
import { h } from "../../dom.js";
import { GAME_IDS } from "../../games/registry.js";
import { say, sayRich } from "../../say.js";
import { linkField } from "./copy.js";

/** @import { Seated } from "../link/protocol.js" */

const LAN_COMMAND = ["speedcards", "serve", "--lan"];

/** @type {(several: boolean, password: boolean) => string} */
function waysIn(several, password) {
  if (password) {
    return several
      ? say(
          "Your friends can scan this or open the link. With the password, they can type the code",
        )
      : say(
          "Your friend can scan this or open the link. With the password, they can type the code",
        );
  }
  return several
    ? say("Your friends can scan this, open the link, or type the code")
    : say("Your friend can scan this, open the link, or type the code");
}

/**
 * With the game's name, a link's preview can tell it, and the page can fetch it at once.
 * @type {(url: string, game: string) => string}
 */
const naming = (url, game) =>
  game === GAME_IDS[0] ? url : `${url}${url.includes("?") ? "&" : "?"}game=${game}`;

export function localOnlyNote() {
  const command = h("code", {}, LAN_COMMAND.join(" "));
  const localOnly = sayRich(
    "This link works on this computer only. For other devices, use a tunnel or start with {command}",
    { command },
  );
  return h("p", { class: "lobby-local" }, icon("warning"), h("span", {}, localOnly));
}

/**
 * @param {Seated} seated
 * @param {string} game
 * @param {boolean} several Whether it is for more than one friend.
 */
export function invitation({ table: code, invite: { url, qr, local_only } }, game, several) {
  return h(
    "div",
    { class: "lobby-invite" },
    h("img", { src: qr, alt: say("QR code of the invite link"), width: 132, height: 132 }),
    h("p", { class: "lobby-code" }, waysIn(several, url.includes("?pass=")), h("strong", {}, code)),
    linkField(naming(url, game), say("Invite link"), say("Share the invite link")),
    local_only && localOnlyNote(),
  );
}
