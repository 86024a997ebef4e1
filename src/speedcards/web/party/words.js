/** A party's plan, and a member's standing, in words. */

import { GAMES } from "../games/registry.js";
import { formatList, formatNumber, formatPlace, say } from "../say.js";
import { describeLength } from "../setup.js";
import { memberOf, placed } from "./show/members.js";
import { memberLabel } from "./show/name.js";

/** @import { Member, Party, Plan, Ticket, You } from "./link/protocol.js" */

/** @type {(party: Party, number: number | null | undefined) => string} */
export function nameOf(party, number) {
  const member = memberOf(party, number);
  return member ? memberLabel(member) : say("Former player");
}

/** "Ada, Bo and Cy". @type {(party: Party, numbers: number[]) => string} */
export const namesOf = (party, numbers) => formatList(numbers.map((each) => nameOf(party, each)));

/** @param {Plan} plan */
export const titleOf = ({ game }) => say("{game} party", { game: GAMES[game].name });

/** A few words each. @param {Plan} plan */
export const describePlan = ({ format, minutes, best_of, seats, handicap }) =>
  [
    format === "knockout"
      ? say("Knockout")
      : say("Arena of {count} minute", "Arena of {count} minutes", { count: minutes }),
    best_of > 1 && describeLength({ best_of }),
    seats > 2 && say("Up to {seats} at a table", { seats }),
    handicap && say("Automatic handicap"),
  ].filter((phrase) => typeof phrase === "string");

/** @param {Pick<Plan, "format" | "seats">} plan */
export function explainFormat({ format, seats }) {
  if (format === "knockout") return say("Win to go through. The last one left is the champion.");
  return seats > 2
    ? say("Play until time is up. First place scores 2 points, last scores none, and the rest 1.")
    : say("Play until time is up. A win scores 2 points, and a draw 1.");
}

/** "3rd of 12 · 4 points", or "" before it means anything. @type {(party: Party, me: Member) => string} */
export function standingOf(party, { place: rank, games, points: count = 0 }) {
  const knockout = party.plan.format === "knockout";
  if (!rank || party.phase === "lobby" || (knockout ? party.phase !== "over" : !games)) return "";
  const [place, players] = [formatPlace(rank), placed(party).length];
  const among = say("{place} of {players}", { place, players });
  return knockout ? among : `${among} · ${say("{count} point", "{count} points", { count })}`;
}

/**
 * What a game has done to its knockout match, or "" until the bracket knows.
 * @type {(party: Party, ticket: Ticket, me: number) => string}
 */
export function matchAfter({ bracket = [] }, ticket, me) {
  const match = bracket
    .flat()
    .find(({ members }) => ticket.members.every((each) => members.includes(each)));
  if (!match || match.game === ticket.game) return "";
  if (match.winner) {
    if (match.winner !== me) return say("You are out of the knockout");
    return match === bracket.at(-1)?.[0] ? say("You are the champion!") : say("You are through!");
  }
  if (!match.wins.some(Boolean)) return say("Nobody has won the match yet");
  const side = match.members.indexOf(me);
  const [mine, theirs] = [match.wins[side], match.wins[1 - side]].map((n) => formatNumber(n));
  return say("The match stands at {mine} – {theirs}", { mine, theirs });
}

/** For the button that starts a break, or ends one. @type {(party: Party, you: You) => string} */
export function breakLabel({ phase }, { member, resting }) {
  if (member.out && phase === "running") return resting ? say("Play for fun") : say("Only watch");
  return resting ? say("I’m ready to play") : say("Take a break");
}
