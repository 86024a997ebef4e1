/** The score at a table for two, and everybody's place at a larger one. */

import { h } from "../../dom.js";
import { formatPlace, say } from "../../say.js";
import { describeLength } from "../../setup.js";
import { avatar, labelOf } from "../drawing/plate.js";
import { setText } from "../drawing/text.js";
import { levelOf, termsOf } from "../terms.js";

/** @import { Ending } from "../../games/game.js" */
/** @import { Table } from "../link/protocol.js" */
/** @import { Session } from "../link/session.js" */

/** @typedef {{ element: HTMLElement, update(now: Table): void }} Scoreboard */

/** @type {(table: Table) => HTMLElement | false} */
const matchLength = ({ setup }) =>
  (setup.best_of ?? 1) > 1 && h("small", { class: "muted" }, describeLength(setup));

/** A bot's portrait shows how the game went for it. @type {(table: Table, seat: number) => HTMLElement} */
function face(table, seat) {
  const [element, winner] = [avatar(table, seat), table.result?.winner ?? null];
  if (winner !== null) element.classList.add(winner === seat ? "glad" : "glum");
  return element;
}

/** @type {(session: Session, table: Table) => Scoreboard} */
function duel(session, table) {
  const near = session.seat ?? 0;
  const [mine, theirs] = [near, 1 - near].map((seat) =>
    h("span", {}, face(table, seat), h("bdi", {}, labelOf(session, seat))),
  );
  const score = h("b", { class: "display" }, `${table.score[near]} – ${table.score[1 - near]}`);
  const middle = h("span", {}, score, matchLength(table));
  return { element: h("div", { class: "result-score" }, mine, middle, theirs), update() {} };
}

/** What a player has done since the game ended. @type {(now: Table, seat: number) => string} */
function sinceThen(now, seat) {
  const player = now.players[seat];
  if (!termsOf(now).apart || levelOf(now, seat)) return "";
  if (!player || player.left) return say("Gone");
  if (!player.present) return say("Away");
  return player.wants_deal ? say("Ready") : "";
}

/** @type {(session: Session, table: Table, seat: number, ending: Ending) => Scoreboard} */
function placing(session, table, seat, ending) {
  const { places, counts, winner, by, why } = table.result ?? {};
  const [player, count] = [table.players[seat], table.score[seat]];
  // In some games, to give up is to lose one's cards. That count says nothing of the play.
  const gaveUp = by === "resign" && seat !== winner;
  const tally = counts && (counts[seat] || !gaveUp) ? ending.tally(counts[seat]) : "";
  // Bots that are left alone give up for form's sake, in the order of their cards.
  const quit = player?.out && !(why === "only_bots" && levelOf(table, seat));
  const state = h("span", { class: "lobby-state" });
  const wins = {
    class: "result-wins",
    role: "img",
    "aria-label": say("{count} win", "{count} wins", { count }),
  };
  const element = h(
    "li",
    { class: places?.[seat] === 1 || seat === winner ? "first" : "" },
    places && h("b", { class: "result-place" }, formatPlace(places[seat])),
    face(table, seat),
    h(
      "span",
      { class: "table-who" },
      h("bdi", {}, labelOf(session, seat)),
      h("small", { class: "muted" }, quit ? say("Did not finish") : tally),
    ),
    state,
    count > 0 && h("b", wins, `★${count}`),
  );
  /** @param {Table} now */
  function update(now) {
    setText(state, sinceThen(now, seat));
    state.classList.toggle("absent", !now.players[seat]?.wants_deal);
  }
  return { element, update };
}

/**
 * @param {Session} session
 * @param {Table} table As the game ended: whoever leaves afterwards keeps their place.
 * @param {Ending} ending
 * @returns {Scoreboard}
 */
export function scoreboard(session, table, ending) {
  if (!termsOf(table).crowd) return duel(session, table);
  const { places = [] } = table.result ?? {};
  const order = [...table.players.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  const rows = order.map((seat) => placing(session, table, seat, ending));
  const list = h(
    "ol",
    { "aria-label": say("Places") },
    rows.map(({ element }) => element),
  );
  return {
    element: h("div", { class: "result-places" }, list, matchLength(table)),
    update(now) {
      for (const row of rows) row.update(now);
    },
  };
}
