/** The party's clock: the time left, the time to finish, or in a knockout the round. */

import { h, loadStyles } from "../../dom.js";
import { say } from "../../say.js";
import { setText } from "../../table/drawing/text.js";
import { clockFace } from "../../table/words.js";
import { liveRound, roundName } from "./rounds.js";

/** @import { Party } from "../link/protocol.js" */
/** @import { PartySession } from "../link/session.js" */

loadStyles(new URL("./clock.css", import.meta.url));

const URGENT_S = 30;

/**
 * What it shows `sinceMs` after the party said this, and in how long that changes.
 * @param {Party} party
 * @param {number} sinceMs
 */
export function reading({ phase, paused, left_ms, bracket = [] }, sinceMs) {
  if (phase !== "running" && phase !== "finishing") return null;
  const pause = paused ? say("Paused") : "";
  if (left_ms == null) {
    const face = bracket.length ? roundName(bracket, liveRound(bracket)) : "";
    return { label: pause, face, state: paused ? "paused" : "round", changesMs: Infinity };
  }
  const leftMs = Math.max(0, left_ms - (paused ? 0 : sinceMs));
  const seconds = Math.ceil(leftMs / 1000);
  const urgent = phase === "finishing" || seconds <= URGENT_S;
  return {
    label: pause || (phase === "finishing" ? say("Time to finish") : say("Time left")),
    face: clockFace(seconds),
    state: paused ? "paused" : urgent ? "urgent" : "running",
    changesMs: paused || !seconds ? Infinity : leftMs - (seconds - 1) * 1000,
  };
}

export class Clock {
  #label = h("small");
  #face = h("b");
  element = h("div", { class: "show-clock", role: "timer" }, this.#label, " ", this.#face);
  #tick = 0;
  #session;
  #unlisten;

  /** It is hidden before the start and after the end. @param {PartySession} session */
  constructor(session) {
    this.#session = session;
    this.#unlisten = session.listen(() => this.#draw());
    this.#draw();
  }

  stop() {
    clearTimeout(this.#tick);
    this.#unlisten();
  }

  #draw() {
    clearTimeout(this.#tick);
    const { party, partyAt } = this.#session;
    const now = party && reading(party, performance.now() - partyAt);
    this.element.hidden = !now;
    if (!now) return;
    setText(this.#label, now.label);
    setText(this.#face, now.face);
    this.element.dataset.state = now.state;
    this.element.classList.toggle("words", party.left_ms == null);
    if (now.changesMs < Infinity) this.#tick = setTimeout(() => this.#draw(), now.changesMs + 1);
  }
}
