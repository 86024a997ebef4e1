/**
 * A hidden page counts as away. Browsers go on answering pings for a page that they have suspended,
 * and only Chromium says when it does that, so the page hangs up while it still can.
 * Between games it stays connected, to hear of a friend's arrival, but asks for no deal.
 * A guest who has yet to play may have gone on to another browser, and must leave the seat open.
 * A party's table would deal unasked.
 */

import { inGame, termsOf } from "../terms.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function awayWhileHidden(session, signal) {
  function follow() {
    const { table, seat, pending } = session;
    if (document.visibilityState !== "hidden") return session.comeBack();
    const { lesson, invited, host, apart, party } = termsOf(table);
    if (!table || seat === null || lesson) return;
    const newGuest = invited && seat !== host && table.phase === "lobby" && !table.game_number;
    if (inGame(table) || newGuest || (party && table.phase === "lobby")) return session.stepAway();
    const asking = table.players[seat]?.wants_deal || pending.some(({ type }) => type === "deal");
    if (asking && apart) session.act({ type: "withdraw" });
  }
  document.addEventListener("visibilitychange", follow, { signal });
  session.listen(({ type }) => type === "table" && follow());
}
