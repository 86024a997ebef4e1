/** What the big screen shows beside the invitation: before the start, during play, and at the end. */

import { h, loadStyles } from "../../dom.js";
import { say } from "../../say.js";
import { setText } from "../../table/drawing/text.js";
import { arrivals, Crowd } from "../show/crowd.js";
import { memberLabel } from "../show/name.js";
import { Podium, steps, verdict } from "../show/podium.js";
import { confetti } from "./confetti.js";
import { Featured } from "./featured.js";
import { Ranking } from "./ranking.js";

/** @import { Party, Plan } from "../link/protocol.js" */

/** @typedef {{ elements: HTMLElement[], update(party: Party): void, stop(): void }} Phase */

loadStyles(new URL("./stage.css", import.meta.url));

/** The sizes that the lobby's names may have, in em. A hundred of the longest fit at the last. */
const NAME_SIZES = [1.7, 1.45, 1.25, 1.1, 1, 0.9, 0.8, 0.72, 0.65, 0.58, 0.52, 0.46, 0.4, 0.33];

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
  #crowd = new Crowd();
  #room = h("div", { class: "screen-crowd" }, this.#crowd.element);
  elements = [h("section", { class: "screen-side" }, this.#count, this.#promise, this.#room)];
  #fittedFor = "";

  /** @param {Party} party */
  update(party) {
    const members = arrivals(party);
    const count = members.length;
    const counted = say("{count} player", "{count} players", { count });
    setText(this.#count, count ? counted : say("Who is playing?"));
    setText(this.#promise, promiseOf(party.plan));
    this.#crowd.update(party);
    const shown = members.map((each) => [memberLabel(each), each.status]);
    const fittedFor = [innerWidth, innerHeight, party.locked, shown].join();
    if (fittedFor !== this.#fittedFor) this.#fit();
    this.#fittedFor = fittedFor;
  }

  stop() {}

  /** Everybody looks for their own name, so all are shown at once, as large as they can be. */
  #fit() {
    const { element } = this.#crowd;
    for (const size of NAME_SIZES) {
      element.style.fontSize = `${size}em`;
      if (element.offsetHeight <= this.#room.clientHeight) return;
    }
  }
}

/** @implements {Phase} */
export class Play {
  #featured = new Featured();
  #ranking = new Ranking();
  elements = [this.#featured.element, this.#ranking.element];

  /** @param {Party} party */
  update(party) {
    this.#featured.update(party);
    this.#ranking.update(party);
  }

  stop() {
    this.#featured.stop();
    this.#ranking.stop();
  }
}

/** @implements {Phase} */
export class Finale {
  #verdict = h("h2");
  #podium = new Podium();
  #stage = h("section", { class: "screen-stage finale" }, this.#verdict, this.#podium.element);
  #ranking = new Ranking();
  elements = [this.#stage, this.#ranking.element];
  #cheered = false;

  /** @param {Party} party */
  update(party) {
    setText(this.#verdict, verdict(party));
    this.#podium.update(party);
    this.#ranking.update(party);
    if (!this.#cheered && steps(party).length) this.#stage.append(confetti());
    this.#cheered = true;
  }

  stop() {
    this.#ranking.stop();
  }
}
