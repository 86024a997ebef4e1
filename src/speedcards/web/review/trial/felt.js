/** A trial's cards, and the taps, drags and keys that move them. */

import { h } from "../../dom.js";
import { pileTop } from "../../games/common/pile-names.js";
import { bindings, keyAction, keyLabel } from "../../keys.js";
import { formatList, formatNumber, say, sayAs } from "../../say.js";
import { Board } from "../../table/drawing/board.js";
import { place, TARGET } from "../../table/drawing/boxes.js";
import { handleCard, onPress } from "../../table/input/pointer.js";
import { layOut, zonesIn } from "./layout.js";

/** @import { GameModule, Lift } from "../../games/game.js" */
/** @import { Trial } from "../review.js" */
/** @import { Attempt } from "./attempt.js" */

export class TrialFelt {
  #board;
  #deck;
  #trial;
  #piles;
  #refused;
  /** Null while the cards lie face down. @type {Attempt | null} */
  #attempt = null;
  /** By zone. @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** The zone of each of the player's keys, by its action. @type {Record<string, string>} */
  #zoneOfKey;
  #keys;

  /**
   * @param {GameModule} game
   * @param {Trial} trial
   * @param {() => void} refused Called when a touch leads nowhere.
   */
  constructor({ deck, keys }, trial, refused) {
    this.#deck = deck;
    this.#trial = trial;
    this.#refused = refused;
    this.#keys = bindings(keys, "solo");
    this.#piles = zonesIn(trial, "pile");
    this.#board = new Board({ deck, layOut: (room) => layOut(trial, room) });
    const stacks = zonesIn(trial, "stack");
    const pileKeys = [["slap"], ["pileLeft", "pileRight"]][this.#piles.length - 1] ?? this.#piles;
    this.#zoneOfKey = Object.fromEntries([
      ...stacks.map((zone, i) => [`card${i}`, zone]),
      ...this.#piles.map((zone, i) => [pileKeys[i], zone]),
      ...zonesIn(trial, "draw").map((zone) => [zone, zone]),
    ]);
    for (const [action, zone] of Object.entries(this.#zoneOfKey)) {
      const button = h(
        "button",
        { "data-zone": zone },
        h("b"),
        h("kbd", {}, keyLabel(this.#keys[action])),
      );
      const control = { zone, label: "", className: "", lift: () => this.#lift(zone) };
      if (stacks.includes(zone)) handleCard(button, () => control, this.#board, this.draw);
      else onPress(button, () => this.#touch(zone));
      this.#buttons.set(zone, button);
    }
    this.element = h(
      "div",
      {
        class: "trial-felt felt",
        role: "application",
        "aria-label": say("The table"),
        tabindex: -1,
      },
      this.#board.element,
      [...this.#buttons.values()],
    );
    this.#board.onLayout = () => this.#placeButtons();
    this.#board.arrange({});
  }

  /** @param {Attempt | null} attempt */
  begin(attempt) {
    this.#attempt = attempt;
    this.draw(false);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const zone = this.#zoneOfKey[keyAction(event, this.#keys) ?? ""];
    const onButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!zone || onButton) return;
    event.preventDefault();
    if (!event.repeat) this.#touch(zone);
  }

  draw = (animated = true) => {
    const attempt = this.#attempt;
    const { zones, counts } = attempt?.step ?? this.#trial.steps[0];
    const shown = Object.entries(zones).map(([zone, lying]) => {
      const cards = lying.map((card, i) =>
        card && attempt
          ? { id: card, from: ["offstage"], flat: true }
          : { id: `${zone}.${i}`, faceDown: true },
      );
      return [zone, { cards }];
    });
    const picked = this.#top(attempt?.picked ?? "");
    const marks = picked ? { [picked]: /** @type {const} */ ("hint") } : {};
    this.#board.show({ zones: Object.fromEntries(shown), marks, label: this.#label() }, animated);
    for (const [zone, button] of this.#buttons) {
      const count = counts?.[zone] === undefined || !attempt ? "" : formatNumber(counts[zone]);
      const name = this.#nameOf(zone);
      button.children[0].textContent = count;
      button.setAttribute("aria-label", count ? `${name} (${count})` : name);
      button.setAttribute("aria-pressed", String(zone === attempt?.picked));
      button.classList.toggle("empty", !zones[zone]?.length);
    }
  };

  /** What a screen reader should hear when a step comes. */
  get news() {
    return this.#piles.map((zone) => this.#nameOf(zone)).join(" ");
  }

  destroy() {
    this.#board.destroy();
  }

  /** @param {string} zone */
  #top(zone) {
    return this.#attempt?.step.zones[zone]?.at(-1) ?? null;
  }

  /** @param {string} zone */
  #nameOf(zone) {
    const top = this.#top(zone);
    if (zone === "draw") return sayAs("take a card", "Draw");
    if (!top) {
      const empty = this.#attempt && !this.#attempt.step.zones[zone]?.length;
      return empty ? say("An empty space") : say("A face-down card");
    }
    const [card, pile] = [this.#deck.name(top), this.#piles.indexOf(zone)];
    return pile < 0 || this.#piles.length === 1 ? card : pileTop(pile, this.#piles.length, card);
  }

  #label() {
    const theirs = zonesIn(this.#trial, "rival").flatMap((zone) => this.#top(zone) ?? []);
    const cards = formatList(theirs.map(this.#deck.name), "unit");
    return cards ? say("Your opponent shows {cards}.", { cards }) : say("The table");
  }

  /** @param {string} zone */
  #touch(zone) {
    if (this.#attempt?.over === false && !this.#attempt.touch(zone)) this.#refuse(zone);
  }

  /** @param {string} zone */
  #refuse(zone) {
    this.#board.shake(this.#top(zone) ?? "");
    this.#refused();
  }

  /** @type {(zone: string) => Lift | null} */
  #lift = (zone) => {
    const attempt = this.#attempt;
    if (!attempt || attempt.over) return null;
    const targets = [...this.#buttons.keys()].filter(
      (each) =>
        this.#piles.includes(each) || attempt.optionsFrom(zone).some(({ to }) => to === each),
    );
    /** @type {Lift["drop"]} */
    const drop = (gesture) => {
      if (!gesture || attempt.over) return false;
      const target = targets[gesture.on ?? gesture.towards ?? -1];
      if (!target) this.#touch(zone);
      else if (attempt.move(zone, target)) return true;
      else if (gesture.on === undefined) this.#touch(zone);
      else this.#refuse(zone);
      return false;
    };
    return { card: this.#top(zone) ?? "", targets, drop };
  };

  #placeButtons() {
    const { zones, middle } = this.#board.layout;
    for (const [zone, button] of this.#buttons) {
      // As at the table, a slap counts anywhere round a lone pile.
      const at = this.#buttons.size === 1 ? middle : zones[zone];
      place(button, { ...at, w: Math.max(at.w, TARGET), h: Math.max(at.h, TARGET) });
    }
  }
}
