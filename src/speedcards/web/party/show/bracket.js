/** A knockout's tree: as many rounds as fit side by side, from the one that is being played. */

import { icon } from "../../art/icons.js";
import { fill, h, loadStyles } from "../../dom.js";
import { say } from "../../say.js";
import { MatchCard } from "./match.js";
import { Pager } from "./pager.js";
import { branches, placesIn, roundFor, roundName } from "./rounds.js";

/** @import { Match, Party } from "../link/protocol.js" */
/** @import { Branch, Rounds } from "./rounds.js" */

loadStyles(new URL("./bracket.css", import.meta.url));

const NARROWEST_ROUND_EM = 8.6;

export class Bracket {
  #tree = h("div", { class: "show-tree" });
  #earlier = this.#stepButton(-1, "back", say("Earlier rounds"));
  #later = this.#stepButton(1, "next", say("Later rounds"));
  #steps = h("div", { class: "show-steps", "data-rapid": true }, this.#earlier, this.#later);
  #pager = new Pager(() => this.#draw());
  element = h("div", { class: "show-bracket" }, this.#steps, this.#tree, this.#pager.element);

  /** @type {{ round: number, index: number, card: MatchCard }[]} */
  #cards = [];
  /** @type {[Party, number | null] | null} */
  #latest = null;
  /** @type {Branch | null} */
  #branch = null;
  #laidOutFor = "";
  #columns = 2;
  /** The round that the viewer has turned to, until the play moves on. @type {number | null} */
  #chosen = null;
  #following = 0;
  #options;
  // Drawing changes the height, so it waits for the next frame.
  #resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  /**
   * @param {{ onWatch?: (match: Match) => void, rows?: number }} [options] With `rows`, a power of
   *   two, it has no buttons, and a taller tree is shown a branch at a time.
   */
  constructor(options = {}) {
    this.#options = options;
    this.#resizing.observe(this.element);
  }

  /** @param {Party} party @param {number | null} [me] */
  update(party, me = null) {
    this.#latest = [party, me];
    this.#draw();
    this.#fit();
  }

  stop() {
    this.#latest = null;
    this.#resizing.disconnect();
    this.#pager.stop();
  }

  #fit() {
    const { clientWidth } = this.element;
    const em = Number.parseFloat(getComputedStyle(this.#tree).fontSize);
    const columns = Math.max(1, Math.floor(clientWidth / em / NARROWEST_ROUND_EM));
    if (!clientWidth || columns === this.#columns) return;
    this.#columns = columns;
    this.#draw();
  }

  #draw() {
    if (!this.#latest) return;
    const [party, me] = this.#latest;
    const { bracket = [] } = party;
    this.element.hidden = !bracket.length;
    if (!bracket.length) return;
    const following = roundFor(bracket, me);
    if (following !== this.#following) this.#chosen = null;
    this.#following = following;
    const pages = branches(bracket, this.#chosen ?? following, this.#columns, this.#options.rows);
    this.#layOut(bracket, this.#pager.current(pages));
    for (const { round, index, card } of this.#cards) {
      card.show(party, bracket[round][index], me);
      const feeders = bracket[round - 1]?.slice(2 * index, 2 * index + 2) ?? [];
      const fed = feeders.some(({ by }) => by !== "bye");
      card.element.classList.toggle("fed", fed);
    }
  }

  /** @param {Rounds} bracket @param {Branch} branch */
  #layOut(bracket, branch) {
    const laidOutFor = JSON.stringify([bracket.length, branch]);
    if (laidOutFor === this.#laidOutFor) return;
    this.#laidOutFor = laidOutFor;
    this.#branch = branch;
    this.#cards = [];
    const columns = placesIn(branch).map(({ round, indexes }) => {
      const name = roundName(bracket, round);
      const cards = indexes.map((index) => {
        return { round, index, card: new MatchCard(this.#options.onWatch) };
      });
      this.#cards.push(...cards);
      const matches = cards.map(({ card }) => card.element);
      const list = h("ol", { class: "show-list", "aria-label": name }, matches);
      return h("div", { class: "show-round" }, h("p", { "aria-hidden": true }, name), list);
    });
    fill(this.#tree, columns);
    Object.assign(this.element.dataset, { rounds: bracket.length, rows: branch.rows });
    this.#steps.hidden = Boolean(this.#options.rows) || branch.columns === bracket.length;
    this.#earlier.setAttribute("aria-disabled", String(branch.first === 0));
    const atEnd = branch.first + branch.columns === bracket.length;
    this.#later.setAttribute("aria-disabled", String(atEnd));
  }

  /** @param {number} way @param {"back" | "next"} picture @param {string} label */
  #stepButton(way, picture, label) {
    const onclick = () => {
      this.#chosen = Math.max(0, (this.#branch?.first ?? 0) + way);
      this.#draw();
    };
    const attributes = { type: "button", class: "button square", "aria-label": label, onclick };
    return h("button", attributes, icon(picture));
  }
}
