/** The daily deal's part of the result screen: the time, the place and the streak. */

import { get } from "../api.js";
import { fill, h, loadStyles } from "../dom.js";
import { say, sayRich } from "../say.js";
import { rankedBy, streakTag, whyNoPlace } from "./daily-standing.js";
import { seconds } from "./wording.js";

/** @import { Table } from "../table/link/protocol.js" */
/** @import { Daily, Saved } from "./answers.js" */

loadStyles(new URL("./daily.css", import.meta.url));

const DAY_MS = 86_400_000;

/** @param {Table} table */
export function dailyResult({ result, practice, setup: { game } }) {
  const ms = result?.clock_ms;
  const left = result?.counts?.[0] ?? (result?.winner === 1 ? result.margin : 0);
  const standing = h("p", { class: "daily-standing", role: "status" });
  const element = h(
    "div",
    { class: "daily-result" },
    ms !== undefined &&
      h("p", {}, sayRich("Your time: {time}", { time: h("b", { class: "display" }, seconds(ms)) })),
    ms !== undefined &&
      Boolean(left) &&
      h(
        "p",
        { class: "muted" },
        say("With time added for {count} card left.", "With time added for {count} cards left.", {
          count: left ?? 0,
        }),
      ),
    practice
      ? h("p", {}, say("This was practice. Only your first try counts for the board."))
      : standing,
    h("a", { class: "button gold", href: `/daily/${game}` }, say("Today’s board")),
  );

  /** @param {Saved} saved */
  async function showPlace({ id, notes }) {
    /** @type {Daily} */
    let daily = await get(`/daily/${game}`);
    // A game that ends after midnight belongs to the day on which it began.
    const late = daily.attempt?.id !== id;
    if (late) {
      const yesterday = new Date(Date.parse(daily.day) - DAY_MS).toISOString().slice(0, 10);
      daily = await get(`/daily/${game}?day=${yesterday}`);
    }
    if (daily.attempt?.id !== id) return;
    // The result screen gives the reason for a game that has a note.
    fill(standing, !notes?.[0] && h("span", {}, place(daily, late)), " ", streakTag(daily.streak));
  }

  return {
    element,
    /** If this fails, the board has the place too. @param {Saved} saved */
    saved: (saved) => practice || showPlace(saved).catch(() => {}),
  };
}

/** @type {(daily: Daily, late: boolean) => string} */
function place(daily, late) {
  const { rank, ms } = rankedBy(daily);
  if (rank === null) return whyNoPlace(daily);
  if (daily.ranked_by === "time_ms") {
    return say("Number {rank}, by the length of the whole game: {time}", {
      rank,
      time: seconds(ms ?? 0),
    });
  }
  return late
    ? say("Number {rank} on yesterday’s board", { rank })
    : say("Number {rank} so far", { rank });
}
