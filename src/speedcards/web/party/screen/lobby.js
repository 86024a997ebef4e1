/** Before the start: who has come. Names shrink to fit, and take turns if they would be too small. */

import { h } from "../../dom.js";
import { say } from "../../say.js";
import { setText } from "../../table/drawing/text.js";
import { arrivals, Crowd } from "../show/crowd.js";
import { memberLabel } from "../show/name.js";
import { Pager } from "../show/pager.js";

/** @import { Member, Party, Plan } from "../link/protocol.js" */
/** @import { Phase } from "./phases.js" */

const SIZES_EM = [1.7, 1.5, 1.35, 1.2, 1.1, 1, 0.93, 0.86, 0.8, 0.74];

/** @param {Plan} plan */
function promiseOf({ format, minutes: count, best_of }) {
  if (format === "knockout") {
    return best_of > 1
      ? say("Win two games of three to go through.")
      : say("Win your game to go through.");
  }
  return say(
    "Win as many games as you can in {count} minute.",
    "Win as many games as you can in {count} minutes.",
    { count },
  );
}

/** @implements {Phase} */
export class Lobby {
  #count = h("h2");
  #promise = h("p");
  #crowd = new Crowd({ choose: (members) => this.#page(members) });
  #pager = new Pager(() => this.#fit());
  #room = h("div", { class: "screen-crowd" }, this.#crowd.element);
  elements = [
    h(
      "section",
      { class: "screen-side" },
      this.#count,
      this.#promise,
      this.#room,
      this.#pager.element,
    ),
  ];
  /** @type {Party | null} */
  #party = null;
  #perPage = Infinity;
  #newest = 0;
  #fittedFor = "";

  /** @param {Party} party */
  update(party) {
    this.#party = party;
    const members = arrivals(party);
    const count = members.length;
    const counted = say("{count} player", "{count} players", { count });
    setText(this.#count, count ? counted : say("Who is playing?"));
    setText(this.#promise, promiseOf(party.plan));
    const newest = members.at(-1)?.number ?? 0;
    // Whoever has just joined is looking for their name.
    if (newest > this.#newest) this.#pager.rewind();
    this.#newest = newest;
    const size = `${innerWidth} ${innerHeight};`;
    if (!this.#fittedFor.startsWith(size)) this.#perPage = Infinity;
    const fittedFor = size + members.map((each) => [memberLabel(each), each.status]);
    if (fittedFor !== this.#fittedFor) this.#fit();
    this.#fittedFor = fittedFor;
  }

  stop() {
    this.#pager.stop();
  }

  /** The latest arrivals are on the first page. @param {Member[]} members */
  #page(members) {
    const length = Math.min(this.#perPage, members.length) || 1;
    const pages = Array.from({ length: Math.ceil(members.length / length) }, (_, page) => {
      const from = Math.max(0, members.length - (page + 1) * length);
      return members.slice(from, from + length);
    });
    return this.#pager.current(pages) ?? [];
  }

  #fit() {
    if (!this.#party) return;
    this.#crowd.update(this.#party);
    const { element } = this.#crowd;
    for (const size of SIZES_EM) {
      element.style.fontSize = `${size}em`;
      if (element.offsetHeight <= this.#room.clientHeight) return;
    }
    const shown = element.childElementCount;
    if (shown < 2) return;
    this.#perPage = Math.floor((shown * this.#room.clientHeight) / element.offsetHeight) || 1;
    this.#fit();
  }
}
