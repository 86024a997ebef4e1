/** The standings or the bracket, in a box that cannot scroll. What does not fit takes turns. */

import { h } from "../../dom.js";
import { say } from "../../say.js";
import { Bracket } from "../show/bracket.js";
import { placed } from "../show/members.js";
import { memberLabel } from "../show/name.js";
import { Pager } from "../show/pager.js";
import { liveRound } from "../show/rounds.js";
import { LEADERS, Standings } from "../show/standings.js";

/** @import { Member, Party } from "../link/protocol.js" */

/** A row with its gap, as screen.css makes it, and the room for the dots and the dotted line. */
const ROW_EM = 2;
const PAGING_EM = 1.4;
const SMALLEST_EM = 0.88;
const LARGEST_EM = 1.3;
/** About how wide a row is without its name, and a letter. */
const BARE_ROW_EM = 9;
const LETTER_EM = 0.6;
const BRACKET_ROWS = 8;
const FEW = 8;

/** Whether so few are in it, or left in it, that it needs only part of the height. @param {Party} party */
export function isShort(party) {
  const { bracket } = party;
  return (bracket?.length ? 2 * bracket[liveRound(bracket)].length : placed(party).length) <= FEW;
}

/**
 * Pages of at most `rows`, all of one length. The leaders are on every page.
 * @template Item
 * @param {Item[]} items
 * @param {number} rows
 */
export function pagesOf(items, rows) {
  if (items.length <= rows) return [items];
  const rest = items.slice(LEADERS);
  const count = Math.ceil(rest.length / Math.max(1, rows - LEADERS));
  const length = Math.ceil(rest.length / count);
  return Array.from({ length: count }, (_, page) => {
    const from = Math.min(page * length, rest.length - length);
    return [...items.slice(0, LEADERS), ...rest.slice(from, from + length)];
  });
}

export class Ranking {
  #standings = new Standings({ choose: (members) => this.#page(members) });
  #bracket = new Bracket({ rows: BRACKET_ROWS });
  #pager = new Pager(() => this.#party && this.update(this.#party));
  #list = h("div", { class: "screen-list" }, this.#standings.element, this.#pager.element);
  element = h("section", { class: "screen-side", "aria-label": say("Results") });
  /** @type {Party | null} */
  #party = null;

  /** @param {Party} party */
  update(party) {
    this.#party = party;
    const tree = Boolean(party.bracket?.length);
    const shown = tree ? this.#bracket.element : this.#list;
    if (this.element.firstChild !== shown) this.element.replaceChildren(shown);
    (tree ? this.#bracket : this.#standings).update(party);
  }

  stop() {
    this.#pager.stop();
    this.#bracket.stop();
  }

  /** @param {Member[]} members */
  #page(members) {
    const em = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const roomEm = this.element.clientHeight / em - PAGING_EM;
    const page = this.#pager.current(pagesOf(members, Math.floor(roomEm / ROW_EM / SMALLEST_EM)));
    const letters = Math.max(0, ...members.map((each) => memberLabel(each).length));
    const whole = this.element.clientWidth / em / (BARE_ROW_EM + letters * LETTER_EM);
    const size = Math.min(LARGEST_EM, Math.max(SMALLEST_EM, whole), roomEm / ROW_EM / page.length);
    this.#standings.element.style.fontSize = `${size}em`;
    return page;
  }
}
