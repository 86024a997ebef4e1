/** The way in, as a room reads it: a QR code, an address and a code. */

import { icon } from "../../art/icons.js";
import { fill, h, loadStyles } from "../../dom.js";
import { say, sayRich } from "../../say.js";

/** @import { Invite } from "../../table/link/protocol.js" */
/** @import { Party } from "../link/protocol.js" */

loadStyles(new URL("./invitation.css", import.meta.url));

const LAN_COMMAND = ["speedcards", "serve", "--lan"];
/** An address with more letters than this is set smaller, and a very long one wraps. */
const USUAL_ADDRESS = 18;
const SMALLEST_FIT = 0.65;

/** @type {(code: string) => HTMLElement} */
const codeOf = (code) => h("strong", { class: "screen-code", translate: "no" }, code);

/** @type {(code: string, invite: Invite) => HTMLElement[]} */
function waysIn(letters, { url, qr }) {
  const { host, searchParams } = new URL(url);
  const address = h("strong", { class: "screen-address", translate: "no" }, host);
  const fit = Math.max(SMALLEST_FIT, Math.min(1, USUAL_ADDRESS / host.length));
  address.style.setProperty("--fit", String(fit));
  const code = codeOf(letters);
  const steps = searchParams.has("pass")
    ? sayRich("Scan, or go to {address} and type the password, then {code}", { address, code })
    : sayRich("Scan, or go to {address} and type the code {code}", { address, code });
  return [h("img", { src: qr, alt: say("QR code of the invite link") }), h("p", {}, steps)];
}

/** A QR code that leads to `localhost` would send each phone to itself. @param {string} code */
function localOnly(code) {
  const command = h("code", {}, LAN_COMMAND.join(" "));
  const remedy = sayRich("To let phones in, start the server with {command}", { command });
  const here = sayRich("Only this computer can join {code}", { code: codeOf(code) });
  return [icon("warning"), h("div", {}, h("p", {}, here), h("p", {}, remedy))];
}

export class Invitation {
  element = h("section", { class: "screen-invitation", "aria-label": say("How to join") });
  #drawnFor = "";

  /** @param {string} code @param {Invite} invite @param {Party} party */
  update(code, invite, { locked, phase }) {
    this.element.hidden = phase === "over";
    const state = locked ? "locked" : invite.local_only ? "local" : "open";
    const drawnFor = [state, code, invite.url].join();
    if (drawnFor === this.#drawnFor) return;
    this.#drawnFor = drawnFor;
    this.element.dataset.state = state;
    if (locked) fill(this.element, icon("lock"), h("p", {}, say("The party is locked")));
    else fill(this.element, invite.local_only ? localOnly(code) : waysIn(code, invite));
  }
}
