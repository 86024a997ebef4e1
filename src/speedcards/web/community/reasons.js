/** Why a game, or a rating, counts for less than a player would expect. */

import { h } from "../dom.js";
import { say } from "../say.js";

/** @import { Rating } from "./answers.js" */

/** @type {Record<string, string | undefined>} By a seat's `note`. A newer server may send others. */
export const NOTES = {
  no_play: say("No points for this game. It ended before anybody had played a card or won a slap."),
  not_human: say(
    "This game doesn’t count for ratings or boards. Someone played faster than a person can.",
  ),
  distance: say(
    "This game doesn’t count for ratings. A player’s ping could not be confirmed, as happens behind a relay or proxy.",
  ),
  same_opponent: say(
    "You can only win or lose 200 points against the same player. Play someone else to move your rating.",
  ),
  new_opponents: say(
    "You can only win or lose 200 points against all new players together. They stop being new as they play more.",
  ),
  expected_win: say("No points for this win, because your rating is far above theirs."),
  unfinished: say("This try has no place on the board, because it was not played to the end."),
  no_cards: say("This try has no place on the board, because you did not get to play a card."),
  no_profile: say(
    "This game won’t be in your history. Your profile was deleted, or this browser blocks cookies.",
  ),
};

/** @type {Record<string, string | undefined>} The same, for a line of the history. */
export const BRIEF_NOTES = {
  no_play: say("No points, as there was no play."),
  not_human: say("Not counted: too fast for a person."),
  distance: say("Not rated: a ping could not be confirmed."),
  same_opponent: say("Reached the 200-point limit for this player."),
  new_opponents: say("Reached the 200-point limit for new players."),
  expected_win: say("No points, as your rating is far higher."),
  no_time: say("Not timed, as you had cards left."),
  unfinished: say("Not timed, as it was not played to the end."),
  no_cards: say("Not timed, as you played no card."),
};

/**
 * What a rating still needs before it is on the leaderboard.
 * @param {Rating} rating
 */
export function stillNeeded({ to_settle: needs }) {
  if (!needs) return null;
  const { games, opponents, short_games, new_opponents } = needs;
  /** @type {(step: string, why: string | false) => HTMLElement} */
  const item = (step, why) => h("li", {}, h("b", {}, step), why && h("small", {}, why));
  const play =
    games > 0 &&
    item(
      say("Finish {count} more rated game.", "Finish {count} more rated games.", { count: games }),
      short_games > 0 &&
        say("Games that someone gave up early, or that had hardly any play, don’t count."),
    );
  const meet =
    opponents > 0 &&
    item(
      say("Play against {count} more person.", "Play against {count} more people.", {
        count: opponents,
      }),
      new_opponents > 0 &&
        say("New players count once they have finished 5 rated games, against at least 2 people."),
    );
  return h(
    "div",
    { class: "site-steps" },
    h("p", { class: "muted" }, say("To get on the leaderboard:")),
    h("ul", {}, play, meet),
  );
}
