/** Who is in, before the start. Each name pops in as it arrives. */

import { h, loadStyles } from "../../dom.js";
import { say } from "../../say.js";
import { setText } from "../../table/drawing/text.js";
import { card } from "./members.js";
import { pop, reorder } from "./motion.js";
import { absenceOf, NameSlot } from "./name.js";

/** @import { Member, Party } from "../link/protocol.js" */
/** @import { OnPick } from "./members.js" */

loadStyles(new URL("./standings.css", import.meta.url));

/** Those who will play, in order of arrival. @param {Party} party */
export const arrivals = ({ members }) =>
  members
    .filter(({ status }) => !["left", "removed", "hosting"].includes(status))
    .sort((a, b) => a.number - b.number);

class Chip {
  #name = new NameSlot();
  #tag = h("small", { class: "show-tag" });

  /** @param {Member} member @param {OnPick} [onPick] */
  constructor(member, onPick) {
    this.member = member;
    this.card = card("show-chip", onPick && (() => onPick(this.member)));
    this.card.append(this.#name.element, " ", this.#tag);
    this.element = h("li", {}, this.card);
  }

  /** Returns whether the name is new. @param {Member} member @param {boolean} mine */
  show(member, mine) {
    this.member = member;
    const absence = absenceOf(member);
    setText(this.#tag, mine ? say("You") : absence);
    this.card.classList.toggle("mine", mine);
    this.card.classList.toggle("show-absent", Boolean(absence));
    return this.#name.show(member);
  }
}

export class Crowd {
  element = h("ul", { class: "show-list show-crowd", "aria-label": say("Players") });
  /** Null until the first update, whose names were there already. @type {Map<number, Chip> | null} */
  #chips = null;
  #options;

  /** @param {{ choose?: (members: Member[]) => Member[], onPick?: OnPick }} [options] */
  constructor(options = {}) {
    this.#options = options;
  }

  /** @param {Party} party @param {number | null} [me] */
  update(party, me = null) {
    const chips = new Map();
    const { choose, onPick } = this.#options;
    for (const member of choose?.(arrivals(party)) ?? arrivals(party)) {
      const chip = this.#chips?.get(member.number) ?? new Chip(member, onPick);
      if (chip.show(member, member.number === me) && this.#chips) pop(chip.card);
      chips.set(member.number, chip);
    }
    this.#chips = chips;
    const elements = [...chips.values()].map(({ element }) => element);
    reorder(this.element, elements, false);
  }
}
