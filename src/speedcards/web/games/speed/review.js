/** What a replay and the coach say of a game of Speed or Caffeine. */

import { formatNumber, say } from "../../say.js";
import { leftToPlay, longestRun, NO_RACES, racingLines, reactionTime } from "../common/figures.js";
import { cardsLeft } from "./prediction.js";

/** @import { Lines } from "../common/figures.js" */
/** @import { Deck } from "../game.js" */
/** @import { GameReview } from "../pages.js" */
/** @import { RecordedAction, Review, Viewpoint } from "../../review/review.js" */

/** @type {GameReview["figures"]} */
const FIGURES = [
  reactionTime,
  {
    name: say("Cards per minute"),
    read: ({ cards_per_minute: rate }) => (rate === null ? "–" : formatNumber(Math.round(rate))),
  },
  longestRun,
  { name: say("Races won"), read: ({ races_won }) => formatNumber(races_won.length) },
  { name: say("Races lost"), read: ({ races_lost }) => formatNumber(races_lost.length) },
];

/** @type {(deck: Deck) => GameReview} */
export const reviewWith = (deck) => ({
  deck,
  stops,
  narrate: (review, viewpoint, frame) => narrate(deck, review, viewpoint, frame),
  cardsLeft: ({ cards }, seat) => cardsLeft(cards, seat),
  tally: leftToPlay,
  chart: { title: say("Cards left") },
  figures: FIGURES,
  momentTitles: {
    overlooked: say("A missed play"),
    beaten: say("Beaten to the pile"),
    block: say("A chance to block"),
    longer_run: say("A longer run"),
    slow_draw: say("A slow draw"),
  },
  noRaces: NO_RACES,
});

/**
 * A card drawn in the instant of a play belongs to the same step.
 * @type {(actions: RecordedAction[], index: number) => boolean}
 */
const isDrawAfterPlay = (actions, index) =>
  actions[index]?.do === "draw" &&
  actions[index - 1]?.do === "play" &&
  actions[index].t === actions[index - 1].t &&
  actions[index].seat === actions[index - 1].seat;

/** @param {Review} review */
function stops({ frames, record: { actions } }) {
  const firstFlip = frames.findIndex(({ cards }) => cards.tops.some(Boolean));
  return [...frames.keys()].filter((i) => i >= firstFlip && !isDrawAfterPlay(actions, i));
}

/** @type {(deck: Deck, review: Review, viewpoint: Viewpoint, frame: number) => string} */
function narrate(deck, { frames, record: { actions } }, { names, you }, shown) {
  const frame = isDrawAfterPlay(actions, shown - 1) ? shown - 1 : shown;
  const action = actions[frame - 1];
  const refused = frames[frame].outcome !== "ok";
  if (action.seat === undefined) {
    if (refused) return say("No flip was due.");
    return action.sides ? say("The middle cards were shuffled and flipped.") : say("Flip!");
  }
  const card = action.card ? deck.name(action.card) : "";
  const covered = frames[frame - 1].cards.tops[action.pile ?? 0];
  const top = covered ? deck.name(covered) : "";
  const name = action.seat === you ? null : names[action.seat];
  const lines = { ...racingLines(name, card, top), ...(name === null ? YOURS : theirs(name)) };
  return lines[action.do]?.[refused ? 1 : 0] ?? "";
}

/** @type {Lines} */
const YOURS = {
  draw: [say("You drew a card."), say("You could not draw.")],
  shout: [say("You shouted “Speed!”"), say("You shouted at the wrong time.")],
};

/** @type {(name: string) => Lines} */
const theirs = (name) => ({
  draw: [say("{name} drew a card.", { name }), say("{name} could not draw.", { name })],
  shout: [
    say("{name} shouted “Speed!”", { name }),
    say("{name} shouted at the wrong time.", { name }),
  ],
});
