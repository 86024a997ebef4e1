/** The figures and captions that the reviews of several games share. */

import { seconds } from "../../community/wording.js";
import { formatNumber, say, sayRich } from "../../say.js";

/** @import { GameReview } from "../pages.js" */

/** A time that a player may have none of. @param {number | null} ms */
export const timeOrDash = (ms) => (ms === null ? "–" : seconds(ms, 2));

/** @type {GameReview["figures"][0]} */
export const reactionTime = {
  name: say("Reaction time"),
  read: ({ reaction_ms }) => timeOrDash(reaction_ms),
  aboutBots: say("A bot may hurry while you are stuck, so its reaction time can look too quick."),
};

/** @type {GameReview["figures"][0]} */
export const longestRun = {
  name: say("Longest run"),
  read: ({ longest_run }) => formatNumber(longest_run),
};

/** @type {GameReview["tally"]} */
export const leftToPlay = (number, count) =>
  sayRich("{number} left", "{number} left", { number, count });

export const NO_RACES = say("No two players went for one pile at the same time.");

/** @typedef {Record<string, [done: string, refused: string] | undefined>} Lines By action. */

/**
 * The captions for putting a card on a pile, and for asking for a flip.
 * @type {(name: string | null, card: string, top: string) => Lines} The viewer has no `name`.
 */
export const racingLines = (name, card, top) =>
  name === null
    ? {
        play: [
          say("You played the {card} on the {top}.", { card, top }),
          say("You tried the {card}, and it went back.", { card }),
        ],
        ready: [say("You asked for a flip."), say("You could not ask for a flip.")],
      }
    : {
        play: [
          say("{name} played the {card} on the {top}.", { name, card, top }),
          say("{name} tried the {card}, and it went back.", { name, card }),
        ],
        ready: [
          say("{name} asked for a flip.", { name }),
          say("{name} could not ask for a flip.", { name }),
        ],
      };
