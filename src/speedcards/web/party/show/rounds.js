/** Which part of a bracket to show, and what its rounds are called. */

import { say } from "../../say.js";

/** @import { Match } from "../link/protocol.js" */

/** @typedef {Match[][]} Rounds */

/** @type {(bracket: Rounds, round: number) => string} */
export function roundName({ length }, round) {
  const last = [say("Final"), say("Semi-finals"), say("Quarter-finals")];
  return last[length - 1 - round] ?? say("Round {number}", { number: round + 1 });
}

/** @param {Match} match */
export const isOpen = ({ winner }) => winner == null;

/** Both players are known, so it is being played or is about to be. @param {Match} match */
export const isLive = (match) => isOpen(match) && !match.members.includes(null);

/** The earliest round that is not over, or else the final. @param {Rounds} bracket */
export function liveRound(bracket) {
  const round = bracket.findIndex((matches) => matches.some(isOpen));
  return round < 0 ? bracket.length - 1 : round;
}

/** Where a member plays next, or else the live round. @type {(bracket: Rounds, me: number | null) => number} */
export function roundFor(bracket, me) {
  const mine = (/** @type {Match} */ match) => isOpen(match) && match.members.includes(me ?? -1);
  const round = bracket.findIndex((matches) => matches.some(mine));
  return round < 0 ? liveRound(bracket) : round;
}

/**
 * Some rounds of one branch of the tree: `rows` matches of round `first` from the one at `top`,
 * and those that they lead to.
 * @typedef {{ first: number, columns: number, top: number, rows: number }} Branch
 */

/** Each round's places in a branch. @param {Branch} branch */
export const placesIn = ({ first, columns, top, rows }) =>
  Array.from({ length: columns }, (_, column) => ({
    round: first + column,
    indexes: Array.from({ length: rows >> column }, (_, i) => (top >> column) + i),
  }));

/**
 * The branches worth showing from round `from` on, each at most `mostRows` matches tall.
 * @type {(bracket: Rounds, from: number, mostColumns: number, mostRows?: number) => Branch[]}
 */
export function branches(bracket, from, mostColumns, mostRows = Infinity) {
  const columns = Math.min(mostColumns, bracket.length, Math.log2(mostRows));
  const first = Math.min(from, bracket.length - columns);
  const rows = Math.min(mostRows, bracket[first].length);
  const all = Array.from({ length: bracket[first].length / rows }, (_, page) => {
    return { first, columns, top: page * rows, rows };
  });
  const live = all.filter((branch) =>
    placesIn(branch).some(({ round, indexes }) => indexes.some((i) => isLive(bracket[round][i]))),
  );
  return live.length ? live : all;
}
