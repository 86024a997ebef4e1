/** Names and clocks, as the table shows them. */

import { botName } from "../bots.js";
import { seatName, shownName } from "../names.js";
import { formatList, say } from "../say.js";
import { asPlayed, levelOf, termsOf } from "./terms.js";

/** @import { Table } from "./link/protocol.js" */

/** @param {number} endsAt on the clock of performance.now() */
export const secondsTo = (endsAt) => Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));

/** @param {number} seconds */
export const clockFace = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * @param {Table} table
 * @param {number} seat
 */
export function nameOf(table, seat) {
  const { crowd, party } = termsOf(table);
  const played = asPlayed(table);
  const names = played.players.map((player, each) => {
    const level = levelOf(played, each);
    // Among several, the server numbers bots of one level, and a replay keeps its numbers.
    if (level && !((crowd || party) && player)) return botName(level);
    return player?.name ? shownName(player.name) : seatName(each);
  });
  const name = names[seat] ?? "";
  // Two people who gave the same name must be told apart.
  const number = names.slice(0, seat + 1).filter((each) => each === name).length;
  return crowd && number > 1 ? say("{name} {number}", { name, number }) : name;
}

/** "Ada, Bo and Cy". @type {(table: Table, seats: number[]) => string} */
export const namesOf = (table, seats) => formatList(seats.map((seat) => nameOf(table, seat)));
