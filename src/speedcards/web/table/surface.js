/** Where a game is played: the board, the words around it, and each player's controls over it. */

import { h } from "../dom.js";
import { say } from "../say.js";
import { Board } from "./drawing/board.js";
import { Hud } from "./drawing/hud.js";
import { Controls } from "./input/controls.js";

/** @import { GameModule, Moment } from "../games/game.js" */
/** @import { Surroundings } from "./input/controls.js" */
/** @import { Player } from "./input/player.js" */
/** @import { SessionEvent } from "./link/protocol.js" */

export function playArea() {
  // As an application, it gets the game's keys, which a screen reader would otherwise keep.
  const element = h("div", {
    class: "table-play",
    role: "application",
    "aria-label": say("Game"),
    tabindex: -1,
  });
  element.oncontextmenu = (event) => event.preventDefault();
  // Safari zooms on a double tap whatever `touch-action` says, unless told not to.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  return element;
}

export class Surface {
  board = new Board();
  element = playArea();
  /** @type {Controls[]} */
  #controls = [];
  #hud;
  #surroundings;

  /** @param {Surroundings} surroundings */
  constructor(surroundings) {
    this.#surroundings = surroundings;
    this.#hud = new Hud(surroundings.announce);
    this.element.append(this.board.element, this.#hud.element);
  }

  /** @param {Player} player */
  add(player) {
    const controls = new Controls(player, this.board, this.#surroundings);
    this.#controls.push(controls);
    this.element.append(controls.element);
  }

  /**
   * Follows a change of the board's layout, or of the keys.
   * @param {boolean} pausable
   */
  arrange(pausable) {
    this.#hud.arrange(this.board.layout, pausable);
    for (const controls of this.#controls) {
      const prompt = this.#hud.prompts[controls.player.seat];
      if (controls.call.parentElement !== prompt) prompt?.append(controls.call);
      controls.arrange();
    }
  }

  /**
   * @param {GameModule} game
   * @param {Moment} moment
   * @param {{ cause?: SessionEvent, animated: boolean, inert: boolean }} how It is `inert` while a
   *   panel lies over it.
   */
  show(game, moment, { cause, animated, inert }) {
    this.board.show(game.scene(moment, animated ? cause : undefined), animated);
    this.#hud.update(game, moment);
    for (const controls of this.#controls) controls.update(Boolean(moment.shown), inert);
  }
}
