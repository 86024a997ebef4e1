/**
 * This tab's one search for an opponent, which outlives the quick match page. On that page the
 * player is free, and is matched at once. Anywhere else they are busy, and are asked first.
 */

import { navigate } from "../router.js";
import { settings } from "../settings.js";
import { play, vibrate } from "../sound.js";
import { Link, PROTOCOL } from "../table/link/link.js";
import { player } from "./activity.js";
import { keepPlace, recallPlace } from "./place.js";

/** @import { Game } from "../games/registry.js" */
/** @import { Failure } from "../table/link/protocol.js" */

const DECLINED_MS = 5 * 60_000;
const MOST_DECLINED = 16;
const LONGEST_WAIT_MS = 86_400_000;
const RESTART_MS = 3000;

class Search {
  place = recallPlace();
  /** Whether the quick match page is on show. */
  inFront = false;
  /** What a busy player has been asked, or has answered. @type {"" | "offered" | "later" | "accepted"} */
  stage = "";
  /** @type {{ id: string, waiting: boolean, endsAt: number } | null} */
  offer = null;
  /** The server's last word. @type {{ others: number, why?: string } | null} */
  news = null;
  /** What became of the last one who was asked. @type {"" | "gone" | "finishing"} */
  outcome = "";
  /** The bot that suits the player, once they have waited for a while. @type {string | null} */
  level = null;
  /** @type {Failure | null} */
  failure = null;
  dropped = false;
  /** @type {Set<() => void>} */
  listeners = new Set();

  #link = new Link(
    () => this.#seek(),
    (message) => this.#receive(message),
  );
  #connected = false;
  #unanswered = 0;

  /** Begins to look, or goes on. @param {Game} game */
  start(game) {
    if (this.place?.game !== game || this.failure) {
      this.stop();
      this.place = { game, since: Date.now(), declined: [] };
    }
    this.inFront = true;
    this.outcome = "";
    this.connect(true);
    this.#become("");
  }

  leaveFront() {
    this.inFront = false;
    this.outcome = "";
    if (this.failure) this.stop();
    else this.#become("");
  }

  stop() {
    this.connect(false);
    Object.assign(this, { place: null, level: null, failure: null, outcome: "" });
    this.#become("");
  }

  /** Without a socket the place is kept, but nobody is told that this player is there. @param {boolean} wanted */
  connect(wanted) {
    if (wanted === this.#connected) return;
    this.#connected = wanted;
    Object.assign(this, { stage: "", offer: null, news: null, dropped: false });
    if (wanted) this.#link.open();
    else this.#link.close();
  }

  accept() {
    this.#unanswered = 0;
    this.#become("accepted");
    player.activity?.pause();
  }

  /** Asks to be asked again, or with false says that the time has come. */
  postpone(later = true) {
    this.#become(later ? "later" : "");
  }

  decline() {
    if (this.place && this.offer) this.place.declined.push([this.offer.id, Date.now()]);
    this.#become("");
  }

  /** Tells the server of a change in the settings. */
  resend() {
    if (this.place) this.#link.send({ ...this.#seek(), protocol: PROTOCOL });
  }

  #seek() {
    const { place, stage } = this;
    if (!place) return {};
    const now = Date.now();
    place.declined = place.declined
      .filter(([, at]) => now - at < DECLINED_MS)
      .slice(-MOST_DECLINED);
    const busy = stage === "later" ? "finishing" : "busy";
    return {
      type: "seek",
      game: place.game,
      assists: settings.assists,
      meet_bots: settings.meetBots && this.inFront,
      status: this.inFront || stage === "accepted" ? "free" : busy,
      declined: place.declined.map(([id]) => id),
      waited_ms: Math.min(Math.max(now - place.since, 0), LONGEST_WAIT_MS),
    };
  }

  /** @param {Search["stage"]} stage */
  #become(stage) {
    this.stage = stage;
    if (!stage) this.offer = null;
    this.resend();
    this.#changed();
  }

  #changed() {
    keepPlace(this.failure ? null : this.place);
    for (const listener of this.listeners) listener();
  }

  /** @param {any} message */
  #receive(message) {
    this.dropped = message.type === "dropped";
    if (message.type === "matched") return this.#sitDown(message);
    if (message.type === "searching") this.#hear(message);
    if (message.type === "offer") this.#consider(message);
    if (message.type === "bot_offer") this.level = message.level;
    if (this.dropped) Object.assign(this, { stage: "", offer: null });
    if (message.type === "error") this.#fail(message);
    this.#changed();
  }

  /** @param {{ others: number, why?: string }} news */
  #hear(news) {
    const hoped = ["asked", "finishing"].includes(`${this.news?.why}`);
    this.news = news;
    if (this.inFront && news.why) this.outcome = "";
    else if (this.inFront && hoped) this.outcome = "gone";
    if (this.stage !== "accepted" || news.why === "asked") return;
    // The first word may have been on its way before the server knew of the answer.
    if (!hoped && news.why !== "finishing" && ++this.#unanswered < 3) return;
    this.outcome = news.why === "finishing" ? "finishing" : "gone";
    this.#become("");
  }

  /** @param {{ id: string | null, ms: number, waiting: boolean }} offer */
  #consider({ id, ms, waiting }) {
    if (this.inFront || this.stage === "accepted") return;
    if (!id) {
      // The server counts an ignored offer as declined, but would forget that in a reload.
      const ignored = this.stage === "offered" && Date.now() > (this.offer?.endsAt ?? 0) - 1000;
      return ignored ? this.decline() : this.#become("");
    }
    if (this.stage !== "offered") {
      play("join");
      vibrate("flip");
    }
    this.offer = { id, waiting, endsAt: Date.now() + ms };
    this.outcome = "";
    this.#become("offered");
  }

  /** @param {Failure} failure */
  #fail(failure) {
    Object.assign(this, { stage: "", offer: null });
    if (failure.code !== "stopping" || this.inFront) {
      this.failure = failure;
      return;
    }
    this.dropped = true;
    setTimeout(() => this.#connected && this.dropped && this.#link.open(), RESTART_MS);
  }

  /** @param {{ table: string, secret: string }} seat */
  #sitDown({ table, secret }) {
    const seeking = this.place?.game;
    player.activity?.pause();
    this.stop();
    play("join");
    navigate(`/t/${table}`, { secret, seeking }, { replace: this.inFront });
  }
}

export const search = new Search();
