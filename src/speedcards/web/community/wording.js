/** Numbers, dates and results as a player reads them. */

/** @import { Summary } from "./answers.js" */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(ms: number, decimals?: number) => string} */
export const seconds = (ms, decimals = 1) => `${(ms / 1000).toFixed(decimals)} s`;

/** @param {number} ms */
export function clock(ms) {
  const whole = Math.floor(ms / 1000);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/** @param {string} date */
export const day = (date) =>
  new Date(date).toLocaleDateString(undefined, { day: "numeric", month: "short" });

/**
 * The time for today, and the day for anything older.
 * @param {string} date
 */
export function when(date) {
  const then = new Date(date);
  const now = new Date();
  if (then.getFullYear() !== now.getFullYear()) return then.toLocaleDateString();
  if (then.toDateString() !== now.toDateString()) return day(date);
  return then.toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });
}

/**
 * How a game ended, to follow "Won", "Lost" or "Drawn".
 * @param {Pick<Summary["result"], "winner" | "by" | "margin"> & {forfeit?: string | null}} result
 */
export function ending({ winner, by, margin, forfeit }) {
  if (forfeit) return "by forfeit";
  if (by === "resign") return "by resignation";
  if (winner === null) return by === "count" ? "on the count" : "in a dead heat";
  if (!margin) return by === "count" ? "on the count" : "on the shout";
  return `by ${counted(margin, "card")}${by === "count" ? " on the count" : ""}`;
}
