/** What the big screen shows during play, and at the end. */

import { h, loadStyles } from "../../dom.js";
import { setText } from "../../table/drawing/text.js";
import { Podium, steps, verdict } from "../show/podium.js";
import { confetti } from "./confetti.js";
import { Featured } from "./featured.js";
import { Ranking } from "./ranking.js";

/** @import { Party } from "../link/protocol.js" */

/** @typedef {{ elements: HTMLElement[], update(party: Party): void, stop(): void }} Phase */

loadStyles(new URL("./stage.css", import.meta.url));

/** A longer verdict is set smaller, to leave the podium its room. */
const SHORT_VERDICT = 18;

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
    const words = verdict(party);
    setText(this.#verdict, words);
    this.#verdict.classList.toggle("long", words.length > SHORT_VERDICT);
    this.#podium.update(party);
    this.#ranking.update(party);
    if (!this.#cheered && steps(party).length) this.#stage.append(confetti());
    this.#cheered = true;
  }

  stop() {
    this.#ranking.stop();
  }
}
