import { cardName } from "../art/cards.js";
import { ending } from "../community/wording.js";

/** @import { Review, Viewpoint } from "./review.js" */

/**
 * Who won and how, in a sentence.
 * @type {(review: Review, viewpoint: Viewpoint) => string}
 */
export function verdict(review, { names }) {
  const result = review.summary?.result ?? review.result;
  if (!result) return "The record stops before the end of the game.";
  return `${result.winner === null ? "Drawn" : `${names[result.winner]} won`} ${ending(result)}.`;
}

/**
 * What led to a frame, in a sentence.
 * @type {(review: Review, viewpoint: Viewpoint, frame: number) => string}
 */
export function narrate(review, viewpoint, frame) {
  const { actions } = review.record;
  const action = actions[frame - 1];
  if (!action) return "The start.";
  const before = actions[frame - 2];
  if (action.do === "draw" && before?.do === "play" && before.t === action.t) {
    return narrate(review, viewpoint, frame - 1);
  }
  const who = viewpoint.names[action.seat ?? 0];
  const refused = review.frames[frame].outcome !== "ok";
  switch (action.do) {
    case "flip":
      if (refused) return "No flip was due.";
      return action.sides ? "The middle cards were shuffled and flipped." : "Flip!";
    case "play": {
      const card = cardName(action.card ?? "");
      if (refused) return `${who} tried the ${card}, and it went back.`;
      return `${who} played the ${card} on the ${action.pile ? "right" : "left"}.`;
    }
    case "draw":
      return refused ? `${who} could not draw.` : `${who} drew a card.`;
    case "ready":
      return refused ? `${who} could not ask for a flip.` : `${who} asked for a flip.`;
    case "shout":
      return refused ? `${who} shouted at the wrong time.` : `${who} shouted “Speed!”`;
    default:
      return `${who} resigned.`;
  }
}
