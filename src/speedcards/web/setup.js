/** The table that the player's remembered choices come to. */

import { GAMES } from "./games/registry.js";
import { say } from "./say.js";
import { settings, termsFor, updateSettings } from "./settings.js";

/** @import { GameOptions, HouseRule, OptionValue } from "./games/about.js" */
/** @import { Game } from "./games/registry.js" */
/** @import { Setup } from "./table/link/protocol.js" */

/** @typedef {"bot" | "friend" | "shared"} Opponent */

/** A shared device is for two people at least. One plays bots from the home page. */
export const FEWEST_SHARING = 2;

/** @type {(rule: HouseRule, value: unknown) => value is OptionValue} */
const allowed = (rule, value) =>
  rule.allows?.(value) ??
  (rule.switched ?? rule.choices?.map(([each]) => each) ?? []).some((each) => each === value);

/**
 * @param {Game} game
 * @param {HouseRule} rule
 * @returns {OptionValue}
 */
export function chosenValue(game, rule) {
  const value = settings.houseRules[game]?.[rule.key] ?? rule.formerly?.(settings.setup);
  return allowed(rule, value) ? value : rule.usual;
}

/** @type {(game: Game, rule: HouseRule, value: OptionValue) => void} */
export function chooseValue(game, { key }, value) {
  const { houseRules } = settings;
  const stored = typeof houseRules[game] === "object" ? houseRules[game] : {};
  updateSettings({ houseRules: { ...houseRules, [game]: { ...stored, [key]: value } } });
}

/**
 * How many will play the chosen game, and how many of them are bots at a shared device.
 * @param {Opponent} opponent
 */
export function chosenCompany(opponent) {
  const terms = termsFor(opponent);
  const offered = GAMES[settings.setup.game].seats;
  const seats = offered.includes(terms.seats) ? terms.seats : offered[0];
  return { seats, bots: opponent === "shared" ? Math.min(terms.bots, seats - FEWEST_SHARING) : 0 };
}

/**
 * The protocol's `setup` for the player's current choices.
 * @param {Opponent} opponent
 * @returns {Promise<Setup>}
 */
export async function chosenSetup(opponent) {
  const { game } = settings.setup;
  const { bestOf, handicap, relaxed } = termsFor(opponent);
  const { seats, bots } = chosenCompany(opponent);
  const bot = String(settings.botLevel);
  const { houseRules, mostHandicap } = await GAMES[game].options();
  const unusual = houseRules.filter((rule) => chosenValue(game, rule) !== rule.usual);
  return {
    game,
    opponent,
    options: Object.fromEntries(unusual.map((rule) => [rule.key, chosenValue(game, rule)])),
    best_of: bestOf,
    relaxed,
    ...(seats > 2 && { seats }),
    ...(bots > 0 && { bots, bot }),
    ...(opponent === "bot" ? { bot } : seats === 2 && mostHandicap && { handicap }),
  };
}

/**
 * What differs from the standard game, and how long a long one takes, in a few words each.
 * @param {Setup} setup
 * @param {GameOptions} offered
 */
export function describeRules({ options = {}, relaxed }, { houseRules }) {
  const phrases = houseRules.flatMap(({ key, usual, phrase, lasts }) =>
    (options[key] ?? usual) === usual ? (lasts ?? []) : phrase(options[key]),
  );
  return relaxed ? [...phrases, say("Relaxed pace")] : phrases;
}

/**
 * Among three or four, a "best of 3" can take more than three games.
 * @param {Pick<Setup, "best_of" | "seats">} setup
 */
export function describeLength({ best_of: games = 1, seats = 2 }) {
  if (games === 1) return say("One game");
  if (seats === 2) return say("Best of {games}", { games });
  return say("First to {count} win", "First to {count} wins", { count: Math.ceil(games / 2) });
}
