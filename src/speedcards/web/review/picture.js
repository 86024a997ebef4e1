/** A tip's picture: the piles, and under each the cards that should go to it, in order. */

import { icon } from "../art/icons.js";
import { h } from "../dom.js";
import { formatList, formatNumber, say } from "../say.js";

/** @import { Deck } from "../games/game.js" */
/** @import { Spot } from "./review.js" */

/** @type {(deck: Deck, spots: Spot[]) => HTMLElement} */
export function tipPicture(deck, spots) {
  const numbered = spots.flatMap(({ coming = [] }) => coming).length > 1;
  const drawn = spots.map(({ cards, coming = [], faint = [], count }) => {
    const lying = cards.map((card) =>
      h(
        "span",
        { class: card && faint.includes(card) ? "faint" : null },
        card ? deck.face(card) : deck.back(),
      ),
    );
    const going = coming.map(([place, card]) =>
      h("span", {}, deck.face(card), numbered && h("b", {}, formatNumber(place))),
    );
    return h(
      "div",
      {},
      h("div", { class: "tip-cards" }, lying.length ? lying : h("span", { class: "empty" })),
      count !== undefined && h("b", {}, formatNumber(count)),
      going.length > 0 && [icon("back"), h("div", { class: "tip-cards" }, going)],
    );
  });
  const label = described(deck, spots);
  return h("div", { class: "tip-picture felt", role: "img", "aria-label": label }, drawn);
}

/** The cards that a picture is about. @type {(spots: Spot[]) => string[]} */
export function cardsPictured(spots) {
  const going = spots.flatMap(({ coming = [] }) => coming.map(([, card]) => card));
  if (going.length) return going;
  return spots.flatMap(({ cards, faint = [] }) =>
    cards.flatMap((card) => (card && !faint.includes(card) ? card : [])),
  );
}

/** @type {(deck: Deck, spots: Spot[]) => string} */
function described(deck, spots) {
  const moves = spots.flatMap(({ cards, coming = [] }) =>
    coming.map(([place, going], i) => {
      const [card, beneath] = [deck.name(going), i ? coming[i - 1][1] : cards.at(-1)];
      const top = beneath && deck.name(beneath);
      const text = top
        ? say("{card} on {top}", { card, top })
        : say("{card} to the empty space", { card });
      return { place, text };
    }),
  );
  const texts = moves.sort((a, b) => a.place - b.place).map(({ text }) => text);
  const lying = spots.flatMap(({ cards }) =>
    cards.flatMap((card) => (card ? deck.name(card) : [])),
  );
  return formatList(texts.length ? texts : lying, "unit") || say("The table");
}
