/** The house rules of Spit. */

import { formatNumber, say } from "../../say.js";
import { wrap } from "../common/house-rules.js";

const MOST_ROUNDS = 99;

/** @type {import("../about.js").GameOptions} */
export const options = {
  helps: [
    {
      key: "ready",
      label: say("Say when I’m stuck"),
      about: say("Ask for a flip when I have no play and no useful move"),
    },
    {
      key: "hints",
      label: say("Hints"),
      about: say("Show the cards to play or move, in unrated games"),
    },
  ],
  houseRules: [
    {
      key: "rounds",
      label: say("Rounds"),
      about: say("“All” takes 5 to 20 minutes. With a limit, the fewest cards win"),
      lasts: say("5\u00a0to\u00a020 minutes a game"),
      usual: 0,
      brief: 1,
      choices: [0, 1, 3, 5].map((count) => [count, count ? formatNumber(count) : say("All")]),
      allows: (count) =>
        Number.isInteger(count) && Number(count) >= 0 && Number(count) <= MOST_ROUNDS,
      phrase: (count) => say("{count} round", "{count} rounds", { count: Number(count) }),
    },
    {
      key: "stacking",
      label: say("No pairing"),
      about: say("A card moves only to an empty space"),
      usual: true,
      switched: [true, false],
      phrase: () => say("No pairing"),
    },
    wrap,
  ],
};
