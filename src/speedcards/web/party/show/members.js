/** What the lists of members have in common. */

import { h } from "../../dom.js";

/** @import { Member, Party } from "../link/protocol.js" */

/** @typedef {(member: Member) => void} OnPick */

/** Those in the standings, the leader first. @param {Party} party */
export const placed = ({ members }) => members.filter(({ place }) => place != null);

/** @type {(party: Party, number: number | null | undefined) => Member | undefined} */
export const memberOf = ({ members }, number) => members.find((each) => each.number === number);

/** A button if it does something. @type {(className: string, onclick?: () => void) => HTMLElement} */
export const card = (className, onclick) =>
  onclick
    ? h("button", { type: "button", class: `show-card ${className}`, onclick })
    : h("div", { class: `show-card ${className}` });
