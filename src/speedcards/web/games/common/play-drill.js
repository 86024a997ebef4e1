/** The drill of a game with five cards and two piles: tap the card that fits, or one of a pair. */

import { say } from "../../say.js";
import { feel } from "../../sound.js";
import { pileTop } from "./pile-names.js";

/** @import { DrillMoment, GameDrill, Question } from "../drill.js" */
/** @import { Deck, Scene, SceneCard } from "../game.js" */

/**
 * @typedef {object} Places The names of a game's zones.
 * @property {(place: number) => string} hand
 * @property {(place: number) => string} drawnFrom
 * @property {(pile: number) => string} flippedFrom
 * @property {() => Pick<Scene, "zones" | "props">} backs The face-down cards, which never run out.
 */

const PILES = ["centre.0", "centre.1"];
const CARDS_A_PILE = 8;
/** The clock runs while a card is on its way, so it comes quickly and can be read at once. */
const FLIGHT_MS = 130;

/** @type {(deck: Deck, question: Question, before?: Question) => string[]} */
const pilesInWords = (deck, { tops }, before) =>
  tops.flatMap((top, i) => (top === before?.tops[i] ? [] : pileTop(i, 2, deck.shortName(top))));

/** @type {(deck: Deck, question: Question, before?: Question) => string[]} */
const handInWords = (deck, { hand = [] }, before) =>
  hand.flatMap((id, i) => {
    const card = deck.shortName(id);
    return id === before?.hand?.[i] ? [] : say("Card {number}: {card}.", { number: i + 1, card });
  });

/** The zone of the other card, for one of a pair. @type {(places: Places, question: Question, place: number) => string | undefined} */
function pairedWith(places, { answer, partner }, place) {
  if (partner === undefined || ![answer, partner].includes(place)) return undefined;
  return places.hand(place === answer ? partner : answer);
}

/** @type {(deck: Deck, places: Places, moment: DrillMoment) => Scene} */
function sceneOf(deck, places, { question, before, verdict, fresh, covered }) {
  const { hand = [], tops, answer, partner, pile = 0 } = question;
  const { zones, props } = places.backs();
  /** @type {(id: string, zone: string, from: string, stays: boolean) => SceneCard} */
  function lying(id, zone, from, stays) {
    if (covered) return { id: `back.${zone}`, faceDown: true };
    return { id, from: [from], anew: fresh && !stays, flat: true, flightMs: FLIGHT_MS };
  }
  for (const [i, id] of hand.entries()) {
    const card = lying(id, places.hand(i), places.drawnFrom(i), id === before?.hand?.[i]);
    zones[places.hand(i)] = { cards: [card] };
  }
  for (const [i, id] of tops.entries()) {
    const landed = before?.partner === undefined && i === (before?.pile ?? 0);
    const left = landed ? before?.hand?.[before.answer] : before?.tops[i];
    const cards = [lying(id, PILES[i], places.flippedFrom(i), id === left)];
    zones[PILES[i]] = { count: CARDS_A_PILE, cards };
  }
  if (verdict?.right && !covered) {
    const { choice } = verdict;
    zones[places.hand(choice)].cards = [];
    const card = { id: hand[choice], flat: true, flightMs: FLIGHT_MS };
    zones[pairedWith(places, question, choice) ?? PILES[pile]].cards?.push(card);
  }
  /** @type {Scene["marks"]} */
  const marks = {};
  if (verdict && !verdict.right) {
    for (const id of hand) marks[id] = "dim";
    marks[hand[answer]] = marks[partner === undefined ? tops[pile] : hand[partner]] = "hint";
  }
  const label = covered ? say("The table") : pilesInWords(deck, question).join(" ");
  return { zones, props, marks, label };
}

/**
 * @param {Pick<GameDrill, "deck" | "keys" | "layOut" | "how">} game
 * @param {Places} places
 * @returns {GameDrill}
 */
export function playDrill(game, places) {
  const { deck } = game;
  return {
    ...game,
    scene: (moment) => sceneOf(deck, places, moment),
    controls: ({ question, covered }, choose) =>
      (question.hand ?? []).map((id, i) => {
        const card = covered ? say("face down") : deck.name(id);
        /** @param {unknown} gesture */
        const drop = (gesture) => {
          if (gesture) choose(i);
          return false;
        };
        return {
          zone: places.hand(i),
          className: "table-spot table-place",
          label: say("Card {number}: {card}", { number: i + 1, card }),
          key: `card${i}`,
          lift: () => ({
            card: id,
            targets: PILES.concat(pairedWith(places, question, i) ?? []),
            drop,
          }),
        };
      }),
    key(action, question) {
      if (action.startsWith("card")) return Number(action.slice(-1));
      if (action === "readPiles") return pilesInWords(deck, question).join(" ");
      return action === "readHand" ? handInWords(deck, question).join(" ") : undefined;
    },
    ask: (question, before) =>
      [...pilesInWords(deck, question, before), ...handInWords(deck, question, before)].join(" "),
    correct({ hand = [], tops, answer, partner, pile = 0 }) {
      const [card, top] = [deck.shortName(hand[answer]), deck.shortName(tops[pile])];
      if (partner !== undefined) return say("It was the pair: {card} on {card}.", { card });
      return say("It was {card} on {top}.", { card, top });
    },
    feel: () => feel("play"),
  };
}
