/** The game that the party features, or else what the room is waiting for. */

import { coverOf } from "../../art/cards.js";
import { icon } from "../../art/icons.js";
import { fill, h } from "../../dom.js";
import { GAMES } from "../../games/registry.js";
import { formatList, say } from "../../say.js";
import { setText } from "../../table/drawing/text.js";
import { headline } from "../../table/panels/verdict.js";
import { memberOf } from "../show/members.js";
import { memberLabel, NameSlot } from "../show/name.js";
import { isLive } from "../show/rounds.js";
import { WatchedTable } from "./watched-table.js";

/** @import { Party, PartyGame } from "../link/protocol.js" */

/** How long a finished game stays up, so that the room sees who won. */
const LINGER_MS = 3000;
const MOST_NAMED = 3;

/** @param {Party} party */
function waitingFor(party) {
  const { games, bracket = [], members, phase } = party;
  if (phase === "finishing") return say("Time is up");
  if (games.some(({ fun }) => !fun)) return say("The next game is about to start");
  const due = bracket.flatMap((round) => round.filter(isLive).flatMap((match) => match.members));
  const missing = members.filter(
    ({ number, status }) => due.includes(number) && ["away", "resting"].includes(status),
  );
  if (!missing.length || missing.length > MOST_NAMED) return say("Waiting for players");
  return say("Waiting for {names}", { names: formatList(missing.map(memberLabel)) });
}

export class Featured {
  #players = h("div", { class: "screen-players" });
  #felt = h("div", { class: "screen-table" });
  #picture = h("div", { class: "screen-picture" });
  #words = h("h2");
  #sign = h("div", { class: "screen-sign" }, this.#picture, this.#words);
  element = h(
    "section",
    { class: "screen-stage", "aria-label": say("Featured game") },
    this.#players,
    this.#felt,
    this.#sign,
  );
  /** @type {{ game: PartyGame, table: WatchedTable, names: NameSlot[] } | null} */
  #showing = null;
  #lingering = 0;
  /** @type {Party | null} */
  #party = null;

  /** @param {Party} party */
  update(party) {
    this.#party = party;
    const wanted = party.games.find(({ number }) => number === party.featured);
    const key = this.#showing?.game.watch_key;
    if (key !== wanted?.watch_key && !this.#lingering) {
      const ended = key && !party.games.some(({ watch_key }) => watch_key === key);
      if (ended && this.#showing?.table.hasCards) {
        this.#lingering = setTimeout(() => this.#moveOn(), LINGER_MS);
      } else this.#show(wanted);
    }
    this.#draw();
  }

  stop() {
    clearTimeout(this.#lingering);
    this.#show(undefined);
  }

  #moveOn() {
    this.#lingering = 0;
    this.#show(undefined);
    if (this.#party) this.update(this.#party);
  }

  /** @param {PartyGame | undefined} game */
  #show(game) {
    this.#showing?.table.stop();
    this.#showing = null;
    this.#players.replaceChildren();
    if (!game) return;
    const table = new WatchedTable(game.watch_key, () => this.#draw());
    // More names would not fit on one line. The board has them all.
    const names = game.members.length > 2 ? [] : [new NameSlot(), new NameSlot()];
    this.#showing = { game, table, names };
    this.#felt.append(table.element);
    const against = h("span", { class: "screen-against" }, icon("bolt"));
    if (names.length) fill(this.#players, names[0].element, against, names[1].element);
  }

  #draw() {
    const party = this.#party;
    if (!party) return;
    const { game, table: watched, names = [] } = this.#showing ?? {};
    for (const [seat, name] of names.entries()) name.show(memberOf(party, game?.members[seat]));
    const { table, failure } = watched?.session ?? {};
    const result = table?.phase === "over" && table.result;
    if (party.paused) this.#put("paused", say("Paused"));
    else if (table && result) this.#put("result", headline(table, result, null));
    else if (watched?.hasCards && !failure) this.#put("playing", "");
    else this.#put("waiting", waitingFor(party));
  }

  /** @param {string} state @param {string} words */
  #put(state, words) {
    setText(this.#words, words);
    this.#sign.hidden = !words;
    if (this.element.dataset.state === state || !this.#party) return;
    this.element.dataset.state = state;
    const { cover } = GAMES[this.#party.plan.game];
    const fan = state === "waiting" && [cover, cover, cover].map(coverOf);
    fill(this.#picture, fan, state === "paused" && icon("pause"));
  }
}
