/** One match of a bracket. */

import { icon } from "../../art/icons.js";
import { fill, h } from "../../dom.js";
import { formatNumber, say } from "../../say.js";
import { setLabel, setText } from "../../table/drawing/text.js";
import { card, memberOf } from "./members.js";
import { pop } from "./motion.js";
import { absenceOf, memberLabel, NameSlot } from "./name.js";
import { isOpen } from "./rounds.js";

/** @import { Match, Party } from "../link/protocol.js" */

/** @type {Record<string, string>} */
const UNPLAYED = { walkover: say("No-show"), lot: say("Lost the toss"), bot: say("Gave way") };

class Side {
  #name = new NameSlot();
  #tag = h("small", { class: "show-tag" });
  #wins = h("b");
  #won = h("span", { class: "show-won", role: "img", "aria-label": say("Goes through") });
  element = h("span", { class: "show-side" }, this.#name.element, this.#tag, this.#wins, this.#won);
  #shownBefore = false;

  /** @param {Party} party @param {Match} match @param {number} side */
  show(party, match, side) {
    const member = memberOf(party, match.members[side]);
    const open = isOpen(match);
    const won = Boolean(member && member.number === match.winner);
    const absence = member && open && party.phase !== "over" ? absenceOf(member) : "";
    if (this.#name.show(member) && this.#shownBefore) pop(this.#name.element, 0.6);
    this.#shownBefore = true;
    const by = member?.level && match.by === "walkover" ? "bot" : match.by;
    const remark = open || won ? absence : (UNPLAYED[`${by}`] ?? "");
    // Beside a number, a remark would leave no room for the name.
    setText(this.#tag, member?.namesake ? "" : remark);
    const scored = (party.plan.best_of ?? 1) > 1 && match.wins.some(Boolean);
    setText(this.#wins, scored ? formatNumber(match.wins[side]) : "");
    this.#won.hidden = !won;
    if (won && !this.#won.firstChild) this.#won.append(icon("check"));
    this.element.classList.toggle("show-absent", Boolean(absence) || !(open || won));
    this.element.classList.toggle("unknown", !member && open);
  }
}

export class MatchCard {
  element = h("li");
  #sides = [new Side(), new Side()];
  /** @type {HTMLElement | null} */
  #card = null;
  /** @type {Match | null} */
  #match = null;
  #onWatch;

  /** @param {(match: Match) => void} [onWatch] */
  constructor(onWatch) {
    this.#onWatch = onWatch;
  }

  /** @param {Party} party @param {Match} match @param {number | null} me */
  show(party, match, me) {
    this.#match = match;
    const mine = match.members.includes(me ?? -1);
    const playing = match.game != null;
    const shown = this.#cardThatIs(playing && !mine && Boolean(this.#onWatch));
    for (const [i, side] of this.#sides.entries()) side.show(party, match, i);
    shown.classList.toggle("mine", mine);
    shown.classList.toggle("playing", playing);
    // Whoever has a bye is already in the next round.
    this.element.classList.toggle("show-bye", match.by === "bye");
    const [first, second] = match.members.map((each) => memberOf(party, each));
    if (shown instanceof HTMLButtonElement && first && second) {
      const [name, other] = [first, second].map(memberLabel);
      setLabel(shown, say("Watch {name} and {other}", { name, other }));
    }
  }

  /** @param {boolean} watchable */
  #cardThatIs(watchable) {
    if (this.#card && this.#card instanceof HTMLButtonElement === watchable) return this.#card;
    const watch = () => this.#match && this.#onWatch?.(this.#match);
    const sign = h("span", { class: "show-live" }, icon(watchable ? "eye" : "bolt"));
    this.#card = card("show-match", watchable ? watch : undefined);
    this.#card.append(this.#sides[0].element, " ", this.#sides[1].element, sign);
    fill(this.element, this.#card);
    return this.#card;
  }
}
