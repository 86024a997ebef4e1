/** What kind of table this is, and who is at it. Only this file reads `setup.opponent`. */

/** @import { Player, Setup, Table } from "./link/protocol.js" */

/** @param {{ setup: Setup, host?: number } | null} [table] Without one, no term holds. */
export function termsOf(table) {
  const opponent = table?.setup.opponent ?? (table && "friend");
  const seats = table?.setup.seats ?? 2;
  return {
    seats,
    /** Three or four, so the game outlives any one player. */
    crowd: seats > 2,
    /** The seat that fills and frees the others. Only a table with an invitation has one. */
    host: opponent === "friend" ? (table?.host ?? 0) : null,
    invited: opponent === "friend",
    matched: opponent === "stranger",
    /** The players are on their own devices, so none of them can pause. */
    apart: opponent === "friend" || opponent === "stranger" || opponent === "party",
    /** A party seats the players and deals. */
    party: opponent === "party",
    shared: opponent === "shared",
    againstBots: opponent === "bot",
    daily: opponent === "daily",
    lesson: opponent === "practice",
  };
}

/** From the deal to the result. @param {Table | null} [table] */
export const inGame = (table) => Boolean(table && !["lobby", "over"].includes(table.phase));

/**
 * The name of the built-in bot in a seat, such as "3", or null.
 * @param {Table} table
 * @param {number} seat
 */
export function levelOf(table, seat) {
  const { againstBots, daily } = termsOf(table);
  const usual = (againstBots || daily) && seat > 0 ? (table.setup.bot ?? "3") : null;
  return table.players[seat]?.level ?? usual;
}

/**
 * The seats whose holders pass a test.
 * @param {Table} table
 * @param {(player: Player, seat: number) => unknown} test
 */
export const seatsWhere = ({ players }, test) =>
  players.flatMap((player, seat) => (player && test(player, seat) ? [seat] : []));

/**
 * The seats, besides `mine`, that are held by anybody but a built-in bot.
 * @param {Table} table
 * @param {number | null} mine
 */
export const otherPeople = (table, mine) =>
  seatsWhere(table, (_, seat) => seat !== mine && !levelOf(table, seat));

/** Whether a pause would keep a player on another device, or a party, waiting. @param {Table} table */
export const othersWait = (table) =>
  termsOf(table).party || (termsOf(table).apart && otherPeople(table, null).length > 1);

/** The table with those who played its last game back in their seats. @type {(table: Table) => Table} */
export const asPlayed = (table) => ({
  ...table,
  players: table.players.map((player, seat) => player ?? table.departed?.[seat] ?? null),
});

/** @param {Table} table */
export const hasEmptySeat = ({ players }) => players.includes(null);

/** @param {Table} table */
export const midMatch = ({ setup, match_winner, game_number, phase }) =>
  (setup.best_of ?? 1) > 1 && game_number > 0 && match_winner === null && phase !== "lobby";

/**
 * Whether the game would go on if this seat gave up.
 * @param {Table} table
 * @param {number} mine
 */
export function outlives(table, mine) {
  const rivals = seatsWhere(table, ({ out, conceded }, seat) => seat !== mine && !out && !conceded);
  return rivals.length > 1 && rivals.some((seat) => !levelOf(table, seat));
}

/** Those who are away from a game that they are still in, the first to have gone first. */
export function absentees(/** @type {Table} */ table) {
  const timeOf = (/** @type {number} */ seat) => table.players[seat]?.away_ms ?? 0;
  const away = seatsWhere(table, ({ away_ms, out }) => away_ms != null && !out);
  return away.sort((a, b) => timeOf(a) - timeOf(b));
}
