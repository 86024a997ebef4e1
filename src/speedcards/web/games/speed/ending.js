/** What the result of a game of Speed or Caffeine says. */

import { playingCards } from "../../art/cards.js";
import { h } from "../../dom.js";
import { formatNumber, say } from "../../say.js";
import { termsOf } from "../../table/terms.js";
import { nameOf } from "../../table/words.js";
import { heldBack } from "../common/waiting.js";
import { cardsLeft } from "./prediction.js";

/** @import { Result, Table } from "../../table/link/protocol.js" */
/** @import { Ending } from "../game.js" */
/** @import { Cards } from "./view.js" */

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** @type {Ending["how"]} */
function howTwoEnded(table, result, me) {
  const { winner, by, margin, duration_ms } = result;
  if (winner === null) {
    return by === "count"
      ? say("Nothing was left to flip, and the counts are equal.")
      : say("Both went out together.");
  }
  if (by === "resign") return heldBack(table, result, me);
  const [count, seconds] = [margin ?? 0, formatNumber(duration_ms / 1000, TENTHS)];
  if (by === "count") {
    return say(
      "Nothing was left to flip. Won on the count, by {count} card.",
      "Nothing was left to flip. Won on the count, by {count} cards.",
      { count },
    );
  }
  // The daily deal has a time of its own.
  if (count && termsOf(table).daily) {
    return say("Won by {count} card.", "Won by {count} cards.", { count });
  }
  if (count) {
    return say(
      "Out first in {seconds} seconds. Won by {count} card.",
      "Out first in {seconds} seconds. Won by {count} cards.",
      { seconds, count },
    );
  }
  return winner === me
    ? say("Both ran out of cards, and you shouted first.")
    : say("Both ran out of cards, and {name} shouted first.", { name: nameOf(table, winner) });
}

/** @type {Ending["how"]} */
function how(table, result, me) {
  const { by, why, duration_ms } = result;
  const { crowd } = termsOf(table);
  if (by === "abandoned") {
    if (why !== "stalling") return "";
    return crowd
      ? say("Those still playing held back a card at too many flips, so there is no result.")
      : heldBack(table, result, me);
  }
  if (!crowd) return howTwoEnded(table, result, me);
  return by === "count"
    ? say("Nothing was left to flip, so the fewest cards win.")
    : say("Out first in {seconds} seconds.", { seconds: formatNumber(duration_ms / 1000, TENTHS) });
}

/**
 * By seat, how the cards on the name plates come to the count. Empty where that is plain.
 * @type {(table: Table, result: Result, cards: Cards, me: number | null) => string[]}
 */
function sums(table, { counts = [], by }, cards, me) {
  const jokers = counts.map((count, seat) => cardsLeft(cards, seat) - count);
  if (termsOf(table).crowd || (by !== "count" && !jokers.some(Boolean))) return [];
  return counts.map((counted, seat) => {
    const name = seat === me ? say("You") : nameOf(table, seat);
    const held = say("{count} card", "{count} cards", { count: counted + jokers[seat] });
    const wild = say("{count} joker", "{count} jokers", { count: jokers[seat] });
    return jokers[seat]
      ? say("{name}: {held} − {wild} = {counted}", { name, held, wild, counted })
      : say("{name}: {held}", { name, held });
  });
}

/** @type {Ending["details"]} */
function details(table, result, cards, me) {
  const lines = cards ? sums(table, result, cards, me).map((line) => h("li", {}, line)) : [];
  const jokers = (result.jokers ?? []).map((card) => playingCards.face(card));
  return [
    lines.length > 0 && h("ul", { class: "result-count", "aria-label": say("The count") }, lines),
    jokers.length > 0 &&
      h("p", { class: "result-cards" }, jokers, say("Jokers shown. They do not count.")),
  ];
}

const common = {
  how,
  details,
  tally: (/** @type {number} */ count) =>
    count ? say("{count} card left", "{count} cards left", { count }) : say("No cards left"),
};

/** @type {Ending} */
export const speedEnding = { ...common, cry: { word: say("Speed!"), spoken: true } };

/** @type {Ending} */
export const caffeineEnding = { ...common, cry: { word: say("Out!"), spoken: false } };
