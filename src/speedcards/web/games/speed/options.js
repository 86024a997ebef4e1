/** The house rules of Speed and Caffeine. */

import { say } from "../../say.js";
import { wrap } from "../common/house-rules.js";

/** @import { GameOptions, HouseRule } from "../about.js" */

const MOST_CARDS_MOVED = 10;
const LONGEST_TIE_MS = 1000;

/** @type {(about: string) => HouseRule} */
const jokers = (about) => ({
  key: "jokers",
  label: say("Jokers"),
  about,
  usual: false,
  switched: [false, true],
  phrase: () => say("Jokers"),
  formerly: (setup) => setup.jokers,
});

/** @type {GameOptions["helps"]} */
const helps = [
  { key: "draw", label: say("Draw for me"), about: say("Refill my hand after every card") },
  {
    key: "ready",
    label: say("Say when I’m stuck"),
    about: say("Ask for a flip when I have no play"),
  },
  { key: "keepSorted", label: say("Keep my hand sorted") },
  {
    key: "hints",
    label: say("Hints"),
    about: say("Show the cards that fit, except in rated games and the daily deal"),
  },
];

/** @type {GameOptions} */
export const speed = {
  helps,
  mostHandicap: MOST_CARDS_MOVED,
  houseRules: [
    jokers(say("Wild cards that fit anything")),
    {
      key: "doubles",
      label: say("Doubles"),
      about: say("A 7 also goes on a 7"),
      usual: false,
      switched: [false, true],
      phrase: () => say("Doubles"),
      formerly: (setup) => setup.doubles,
    },
    wrap,
    {
      key: "shout",
      label: say("Shout it yourself"),
      about: say("You win only when you press “Speed!”"),
      usual: "auto",
      switched: ["auto", "manual"],
      phrase: () => say("Shout “Speed!” yourself"),
      formerly: (setup) => (setup.manualShout === true ? "manual" : "auto"),
    },
  ],
};

/** @type {GameOptions} */
export const caffeine = {
  helps,
  mostHandicap: MOST_CARDS_MOVED,
  houseRules: [
    jokers(say("Two cards that block a hand or a pile")),
    {
      key: "tie_ms",
      label: say("Close finish"),
      about: say("Milliseconds that count as a tie"),
      usual: 50,
      choices: [0, 50, 200].map((ms) => [ms, `${ms}`]),
      allows: (ms) => Number.isInteger(ms) && Number(ms) >= 0 && Number(ms) <= LONGEST_TIE_MS,
      phrase: (ms) => say("Ties within {ms} ms", { ms: Number(ms) }),
      formerly: (setup) => setup.tieMs,
    },
  ],
};
