/** The sentences of a result that hold for any game. `me` is null for a watcher, and on a shared device. */

import { say } from "../../say.js";
import { otherPeople, othersWait, seatsWhere, termsOf } from "../terms.js";
import { nameOf, namesOf } from "../words.js";

/** @import { Ending } from "../../games/game.js" */
/** @import { Cards, Result, Table } from "../link/protocol.js" */

/** @type {Record<string, string>} */
const CALLED_OFF = {
  idle: say("Nobody played for too long, so there is no result."),
  server: say(
    "The server stopped for a while and a player did not come back, so there is no result.",
  ),
  endless: say("The game went on for too long, so there is no result."),
};

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number | null} me
 */
export function headline(table, { winner, by, why, places = [] }, me) {
  const { match_winner } = table;
  if (match_winner !== null) {
    return match_winner === me
      ? say("You win the match!")
      : say("{name} wins the match", { name: nameOf(table, match_winner) });
  }
  // When a party calls time, the game goes to whoever leads.
  if (by === "abandoned" && why !== "time") return say("Game called off");
  if (winner !== null) {
    return winner === me ? say("You win!") : say("{name} wins", { name: nameOf(table, winner) });
  }
  const first = [...places.keys()].filter((seat) => places[seat] === 1);
  if (first.length === places.length) return say("It’s a draw");
  return first.includes(me ?? -1)
    ? say("You tie for first")
    : say("{names} tie for first", { names: namesOf(table, first) });
}

/** @type {(table: Table, result: Result, me: number | null) => string} */
function whyCalledOff(table, { why = "" }, me) {
  if (why !== "away") return CALLED_OFF[why] ?? say("There is no result.");
  if (othersWait(table)) {
    return termsOf(table).crowd
      ? say("Those still playing lost the connection, so there is no result.")
      : say("Both players lost the connection, so there is no result.");
  }
  return me === null || otherPeople(table, me).length
    ? say("Nobody came back in time, so there is no result.")
    : say("You were away for too long, so there is no result.");
}

/** @type {(table: Table, result: Result, me: number | null) => string} */
function howOneGaveUp(table, { winner, forfeit, why }, me) {
  const [loser] = seatsWhere(table, (_, seat) => seat !== winner);
  const [name, mine] = [nameOf(table, loser), loser === me];
  if (forfeit === "away") {
    return mine ? say("You stayed away too long.") : say("{name} stayed away too long.", { name });
  }
  if (why === "left")
    return mine ? say("You left the game.") : say("{name} left the game.", { name });
  return mine ? say("You resigned.") : say("{name} resigned.", { name });
}

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number | null} me
 * @param {Ending} ending
 * @param {Cards | null} cards
 */
export function howItEnded(table, result, me, ending, cards) {
  const { winner, by, forfeit, why } = result;
  const { match_winner, score, setup } = table;
  const { crowd } = termsOf(table);
  const walkover = match_winner !== null && score[match_winner] * 2 < (setup.best_of ?? 1);
  if (walkover && !(forfeit === "away" && winner === match_winner)) {
    return crowd
      ? say("The others left before the end of the match.")
      : say("{name} left before the end of the match.", { name: nameOf(table, 1 - match_winner) });
  }
  if (by === "resign" && crowd) {
    return why === "only_bots"
      ? say("Only bots were left, so the game stopped there.")
      : say("Nobody else was left in the game.");
  }
  const ownWords = ending.how(table, result, me, cards);
  if (ownWords) return ownWords;
  return by === "abandoned" ? whyCalledOff(table, result, me) : howOneGaveUp(table, result, me);
}
