/** How an attempt at the daily deal stands: its time, its place or why it has none, the streak. */

import { icon } from "../art/icons.js";
import { h } from "../dom.js";
import { say } from "../say.js";
import { NOTES } from "./reasons.js";

/** @import { Daily } from "./answers.js" */

export const RANKED_BY_LENGTH = say(
  "This board began before there was a clock. It has only wins with every card played, by the length of the whole game.",
);

/** The figures by which this day is ranked. @param {Daily} daily */
export function rankedBy({ ranked_by, attempt, ...lists }) {
  return ranked_by === "time_ms"
    ? {
        ms: attempt?.time_ms ?? null,
        rank: attempt?.rank ?? null,
        rows: lists.board.map((row) => ({ ...row, ms: row.time_ms })),
        leftOut: lists.left_out,
      }
    : {
        ms: attempt?.clock_ms ?? null,
        rank: attempt?.clock_rank ?? null,
        rows: lists.clock_board.map((row) => ({ ...row, ms: row.clock_ms })),
        leftOut: lists.clock_left_out,
      };
}

/** For a finished attempt with no place. @param {Daily} daily */
export function whyNoPlace({ ranked_by, attempt }) {
  const note = attempt?.note === "no_time" ? null : NOTES[attempt?.note ?? ""];
  if (note) return note;
  return ranked_by === "time_ms"
    ? say("This try has no place. The day’s board has only wins with every card played.")
    : say("This try has no place, because no time was taken for it.");
}

/** @param {Daily["streak"]} streak */
export function streakTag({ days: count }) {
  const words = say("Streak: {count} day", "Streak: {count} days", { count });
  return count > 0 && h("span", { class: "daily-streak" }, icon("calendar"), words);
}
