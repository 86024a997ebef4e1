/** A member's time in a party: the room, and in its place each table as its turn comes. */

import { fill } from "../dom.js";
import { loadGame } from "../games/registry.js";
import { say } from "../say.js";
import { play, prepareSound, vibrate } from "../sound.js";
import { keepPartyAwake } from "./awake.js";
import { Room } from "./room.js";
import { PartyTable } from "./table/screen.js";

/** @import { Membership } from "./link/membership.js" */
/** @import { Ticket } from "./link/protocol.js" */

/** How long a result stays, and how long if the next table is waiting. */
const RESULT_MS = 6500;
const SHORTEST_RESULT_MS = 3300;
/** The party may say that a game is over before its table does. */
const LATE_RESULT_MS = 3000;
const RETRY_MS = 3000;
const SUMMONS_MS = [80, 60, 80];

export class Visit {
  /** @type {PartyTable | null} */
  #table = null;
  /** When the party stopped keeping the seat that is on show. */
  #unseatedAt = Infinity;
  /** The last seat's secret, and when that seat may be tried again. */
  #spent = { secret: "", until: 0 };
  #timer = 0;
  #stopping = new AbortController();
  #stage;
  #session;
  #room;

  /**
   * @param {HTMLElement} stage
   * @param {Membership} session It has heard the party's state and the member's.
   * @param {{ leave(): Promise<unknown>, askForPin(): void }} ways
   */
  constructor(stage, session, ways) {
    this.#stage = stage;
    this.#session = session;
    this.#room = new Room(session, { ...ways, watch: (key) => this.#open({ key }) });
    const { signal } = this.#stopping;
    document.addEventListener("visibilitychange", () => this.#follow(), { signal });
    session.listen(() => this.#follow());
    prepareSound();
    this.#showRoom();
    this.#follow();
  }

  stop() {
    this.#stopping.abort();
    clearTimeout(this.#timer);
    keepPartyAwake(false);
    closeDialogs();
    this.#close();
    this.#room.stop();
  }

  /** Call it after any change. */
  #follow() {
    if (this.#stopping.signal.aborted) return;
    clearTimeout(this.#timer);
    const now = performance.now();
    const { you, state } = this.#session;
    const ticket =
      state === "live" && document.visibilityState !== "hidden" ? you?.ticket : undefined;
    const table = this.#table;
    if (table?.ticket && you?.ticket?.secret === table.ticket.secret) this.#unseatedAt = Infinity;
    else this.#unseatedAt = Math.min(this.#unseatedAt, now);

    const spent = ticket?.secret === this.#spent.secret ? this.#spent.until : 0;
    const next = ticket?.secret !== table?.ticket?.secret && spent <= now ? ticket : undefined;
    const dueAt = table ? this.#closingTime(table, Boolean(next)) : ticket ? spent : Infinity;
    if (dueAt <= now && next) this.#open({ ticket: next });
    else if (dueAt <= now) this.#return();
    else if (dueAt < Infinity) this.#timer = setTimeout(() => this.#follow(), dueAt - now + 1);
    if (!this.#table) this.#wait();
    keepPartyAwake(true, Boolean(this.#table?.ticket) && !this.#session.party?.paused);
  }

  /** @type {(table: PartyTable, summoned: boolean) => number} */
  #closingTime({ ticket, endedAt, failure }, summoned) {
    if (ticket ? failure : summoned) return 0;
    if (endedAt) return endedAt + (summoned ? SHORTEST_RESULT_MS : RESULT_MS);
    if (failure) return 0;
    return ticket ? this.#unseatedAt + LATE_RESULT_MS : Infinity;
  }

  #wait() {
    this.#room.update();
    const { plan } = this.#session.party ?? {};
    if (!plan) return;
    // So that no countdown is spent on fetching it. A table for four may start with fewer.
    for (const seats of [2, plan.seats]) loadGame(plan.game, seats).catch(() => {});
  }

  /** @param {{ ticket?: Ticket, key?: string }} where A seat, or the key to watch by. */
  #open(where) {
    closeDialogs();
    this.#close();
    this.#unseatedAt = Infinity;
    this.#table = new PartyTable(this.#session, where, {
      change: () => this.#follow(),
      leave: () => this.#return(true),
    });
    fill(this.#stage, this.#table.element);
    document.documentElement.classList.add("at-table");
    this.#table.connect();
    if (!where.ticket) return;
    play("join");
    vibrate(SUMMONS_MS);
  }

  #return(forGood = false) {
    const { ticket, endedAt, failure, verdict } = this.#table ?? {};
    // After a reload, only the table knows that its seat was given up.
    const left = forGood || failure?.reason === "left";
    if (ticket) {
      const until = left || endedAt ? Infinity : performance.now() + RETRY_MS;
      this.#spent = { secret: ticket.secret, until };
    }
    if (ticket) this.#room.tell(verdict || (left ? "" : whyLost(failure)));
    if (ticket && left && !endedAt) this.#room.leftGame = ticket.game;
    this.#close();
    this.#showRoom();
    this.#follow();
  }

  #showRoom() {
    fill(this.#stage, this.#room.element);
    this.#room.update();
    this.#room.focus();
  }

  #close() {
    document.documentElement.classList.remove("at-table");
    this.#table?.stop();
    this.#table = null;
  }
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * The server's own sentences are for a table outside a party.
 * @param {import("../table/link/protocol.js").Failure | null | undefined} failure
 */
function whyLost(failure) {
  const { code, reason = "" } = failure ?? {};
  if (code === "stopping") return say("The server restarted, so your last game counts for nobody.");
  if (code === "crashed") return say("Something broke, so your last game counts for nobody.");
  if (reason === "called_off") return say("Your game was called off.");
  if (reason.startsWith("opponent_"))
    return say("Your game was called off, because a player did not come.");
  if (code === "limit") return say("The server is busy, and could not seat you.");
  return say("That game is no longer on. If it counted, it is in the standings.");
}
