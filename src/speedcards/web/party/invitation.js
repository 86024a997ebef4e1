/** The ways into a party: a QR code, a code to type and a link. */

import { h } from "../dom.js";
import { say, sayRich } from "../say.js";
import { linkField } from "../table/panels/copy.js";
import { localOnlyNote } from "../table/panels/invitation.js";

/** @import { Membership } from "./link/membership.js" */

/** @type {(session: Membership) => import("./live-dialog.js").Part} */
export function invitation({ code, invite }) {
  const { url = "", qr, local_only } = invite ?? {};
  const site = h("b", { translate: "no" }, new URL(url).host);
  const how = url.includes("?pass=")
    ? sayRich("Scan this, or go to {site} with its password and type the code", { site })
    : sayRich("Scan this, or go to {site} and type the code", { site });
  const locked = h(
    "p",
    { class: "site-error" },
    say("The party is locked, so nobody new can join."),
  );
  const element = h(
    "div",
    { class: "lobby-invite party-invite" },
    h("img", { src: qr, alt: say("QR code of the invite link"), width: 132, height: 132 }),
    h("p", { class: "lobby-code" }, how, h("strong", { translate: "no" }, code)),
    linkField(url, say("Invite link"), say("Share the invite link")),
    locked,
    local_only && localOnlyNote(),
  );
  return {
    element,
    update(party) {
      locked.hidden = !party.locked;
    },
  };
}
