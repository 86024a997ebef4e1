/** After a game: who won and how, the score of the match, and the way to the next game. */

import { fill, frameDrawn, h, loadStyles, stylesLoaded } from "../../dom.js";
import { say } from "../../say.js";
import { play, speak, vibrate } from "../../sound.js";
import { setText } from "../drawing/text.js";
import { asPlayed, termsOf } from "../terms.js";
import { confetti } from "./confetti.js";
import { button, panel } from "./notices.js";
import { rematch } from "./rematch.js";
import { scoreboard } from "./scoreboard.js";
import { headline, howItEnded } from "./verdict.js";

/** @import { Result, Table } from "../link/protocol.js" */
/** @import { Screen } from "../screen.js" */
/** @import { SheetMaker } from "./sheets.js" */

loadStyles(new URL("./result.css", import.meta.url));

/** The buttons wake only after this long, and after the player's fingers have been still. */
const GUARD_MS = 1300;
const QUIET_MS = 450;
const LONGEST_GUARD_MS = 3000;
/**
 * The table as each screen first saw it after its last game. A reconnection does not celebrate
 * again.
 * @type {WeakMap<Screen, Table>}
 */
const endings = new WeakMap();

/**
 * Keeps `element` out of reach until the taps that were meant for the game have died down.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function guardAgainstLateTaps(element, signal) {
  const start = performance.now();
  let timer = 0;
  const wakeIn = (/** @type {number} */ ms) => {
    const elapsed = performance.now() - start;
    clearTimeout(timer);
    const wait = Math.min(Math.max(ms, GUARD_MS - elapsed), LONGEST_GUARD_MS - elapsed);
    timer = setTimeout(() => element.toggleAttribute("inert", false), wait);
  };
  element.toggleAttribute("inert", true);
  wakeIn(0);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => wakeIn(QUIET_MS), { signal, capture: true });
  }
}

/**
 * @param {Screen} screen
 * @param {Result} result
 * @param {boolean} happy
 * @returns {HTMLElement[]}
 */
export function celebrate({ game }, { winner, by }, happy) {
  const { word: cry = "", spoken = false, by: criedAt = "out" } = game?.ending.cry ?? {};
  const word = by === criedAt && winner !== null ? cry : "";
  const tune = winner === null ? "tie" : happy ? "win" : "lose";
  play(tune);
  if (tune !== "tie") vibrate(tune);
  if (word && spoken) speak(word);
  const shout = h("div", { class: "result-shout display", "aria-hidden": true }, word);
  return [...(word ? [shout] : []), ...(tune === "win" ? [confetti()] : [])];
}

/**
 * Hands a part of the panel to the site, for the saved game, the rating and the coach.
 * @param {Screen} screen
 * @param {Table} table
 * @param {AbortSignal} signal
 */
function review(screen, table, signal) {
  const element = h("div", { class: "result-slot" });
  const feat = h("div", { class: "result-feat", role: "status" });
  let read = 0;
  /** @type {((message: any) => void) | null} */
  let receive = null;
  function update() {
    while (receive && read < screen.unread.length) receive(screen.unread[read++]);
  }
  /** @param {typeof import("../../review/after-game.js")} module */
  async function start({ afterGame }) {
    await stylesLoaded();
    await frameDrawn(); // applying the styles is enough for one
    if (signal.aborted) return;
    const section = afterGame(element, { table, seat: screen.sessions[0].seat, feat });
    signal.addEventListener("abort", () => section.stop());
    await frameDrawn();
    if (signal.aborted) return;
    receive = (message) => section.receive(message);
    update();
  }
  const offerReload = () =>
    fill(
      element,
      button(say("Reload for the replay"), () => location.reload()),
    );
  // After the panel and the confetti have had their frames.
  frameDrawn(6)
    .then(() => import("../../review/after-game.js"))
    .then(start, offerReload);
  return { element, feat, update };
}

/**
 * Fetches what the result needs at this table. A first game against a bot needs least.
 * @param {Screen} screen
 * @returns {Promise<SheetMaker>}
 */
export async function resultFor(screen) {
  const others = termsOf(screen.sessions[0].table).apart || !screen.players.length;
  const company = others ? await import("./company.js") : null;
  return () => result(screen, company);
}

/** @type {(screen: Screen, company: import("./rematch.js").Company) => ReturnType<SheetMaker>} */
function result(screen, company) {
  const [session] = screen.sessions;
  const { table: now, seat } = session;
  if (!now?.result || !screen.game) return { element: h("div") };
  const { ending } = screen.game;
  const outcome = now.result;
  const me = screen.players.length === 1 ? seat : null;
  const fresh = endings.get(screen)?.game_number !== now.game_number;
  if (fresh) endings.set(screen, asPlayed(now));
  const table = endings.get(screen) ?? now;
  const won = outcome.winner !== null && (me === null || me === outcome.winner);
  const effects = fresh ? celebrate(screen, outcome, won) : [];
  const stopping = new AbortController();
  const next = rematch(screen, table, stopping.signal, company);
  const slot = review(screen, table, stopping.signal);
  // The daily deal is one game, whose time matters more than its score.
  const { daily } = termsOf(table);
  const parts = daily ? [slot.element, next.element] : [next.element, slot.element];
  const reachable = h("div", { class: "result-more" }, parts);
  if (fresh) guardAgainstLateTaps(reachable, stopping.signal);
  const how = h("p", { class: "result-how" });
  const details = h("div", { class: "result-details" });
  const score = scoreboard(session, table, ending);
  const echo = h("p", { class: "display result-echo", "aria-hidden": true });
  const facing = screen.element.dataset.seating === "facing";
  const sheet = panel(
    `result ${fresh && ["out", ending.cry.by].includes(outcome.by) ? "late" : ""}`,
    "",
    h("div", { class: "result-story" }, slot.feat, how),
    details,
    !daily && score.element,
    reachable,
  );
  const titles = [...sheet.querySelectorAll("h2"), echo];
  if (facing) sheet.prepend(echo);

  /** It changes if somebody leaves the match. @param {Table} latest */
  function showVerdict({ match_winner }) {
    const judged = { ...table, match_winner: match_winner ?? table.match_winner };
    const sentence = howItEnded(judged, outcome, me, ending, session.cards);
    if (sentence === how.textContent) return;
    const winner = judged.match_winner ?? outcome.winner;
    sheet.classList.toggle("won", winner !== null && (me === null || me === winner));
    for (const title of titles) setText(title, headline(judged, outcome, me));
    setText(how, sentence);
    screen.announcer.announce(sentence);
  }
  /** @type {unknown} */
  let detailedFor;
  return {
    element: fill(h("div", { class: "table-layer" }), sheet, effects),
    update() {
      showVerdict(session.table ?? table);
      // The last view comes before the result, or after a reload just behind it.
      if (session.cards !== detailedFor)
        fill(details, ending.details(table, outcome, session.cards, me, session));
      detailedFor = session.cards;
      score.update(session.table ?? table);
      next.update();
      slot.update();
    },
    stop: () => stopping.abort(),
  };
}
