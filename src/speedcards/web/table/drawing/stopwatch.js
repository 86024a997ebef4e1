/** The player's clock in the daily deal, on their plate. It changes at most once per second. */

import { h, loadStyles } from "../../dom.js";
import { formatNumber, say } from "../../say.js";
import { isCalm } from "./sprite.js";
import { setText } from "./text.js";

/** @import { Session } from "../link/session.js" */

loadStyles(new URL("./stopwatch.css", import.meta.url));

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
/** A reading that is this far ahead has had something added to it. */
const PENALTY_MS = 700;
/** It goes back when the bot takes a play away, but not for the allowance for lag. */
const FLICKER_MS = 400;

/**
 * @param {HTMLElement} remarks The small print, before which it goes.
 * @param {Session} session
 */
export function showStopwatch(remarks, session) {
  const element = h("small", { class: "table-stopwatch", role: "timer" });
  let [clockMs, readAt, running] = [session.timing?.ms ?? 0, session.viewAt, false];
  let seconds = -1;
  let timer = 0;

  /** @param {{ ms: number }} [reading] The server's, if one has just come. */
  function update(reading) {
    const { table, timing, state } = session;
    const now = performance.now();
    if (running) clockMs += now - readAt;
    if (reading && reading.ms > clockMs + PENALTY_MS && !isCalm()) {
      element.animate({ scale: [1.35, 1] }, { duration: 400, easing: "ease-out" });
    }
    [clockMs, readAt] = [reading?.ms ?? clockMs, now];
    const live = state === "live" && table?.phase === "playing";
    running = Boolean(live && (table.paused ? table.overtime : timing?.running));
    element.classList.toggle("running", running);
    clearTimeout(timer);
    if (running) timer = setTimeout(tick, 1000 - (clockMs % 1000));
    if (table?.result) return showFinal(table.result.clock_ms);
    const whole = Math.floor(clockMs / 1000);
    if (whole <= seconds && clockMs > seconds * 1000 - FLICKER_MS) return;
    seconds = whole;
    setText(element, say("{seconds} s", { seconds: formatNumber(whole) }));
  }

  function tick() {
    if (element.isConnected) update();
  }

  /** @param {number | undefined} ms */
  function showFinal(ms) {
    element.hidden = ms === undefined;
    setText(element, say("{seconds} s", { seconds: formatNumber((ms ?? 0) / 1000, TENTHS) }));
  }

  remarks.before(element);
  session.listen((event) => {
    if (event.type === "view") update(event.timing);
    else if (event.type === "table" || event.type === "dropped") update();
  });
  running = Boolean(session.timing?.running && !session.table?.paused);
  update();
}
