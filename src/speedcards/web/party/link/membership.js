/** What a member's browser does unasked: it keeps the place and the names, and says if it is seen. */

import { rememberSeat } from "../../held/seat-secrets.js";
import { recallNames, rememberNames } from "../../known-names.js";
import { PartySession } from "./session.js";

/** @import { Party } from "./protocol.js" */

/** These errors pass by themselves. */
const PASSING = ["stopping", "limit", "crashed"];
const RETRY_MS = 2000;
const NAMES_PER_MESSAGE = 10;
/** Members are numbered from 1, which leaves this place for the browser's own name. */
const OWN = 0;

/** @param {string} code */
const keyOf = (code) => `party:${code}`;

/** @type {(code: string, name: string) => void} */
export const rememberOwnName = (code, name) =>
  rememberNames(keyOf(code), Object.assign(recallNames(keyOf(code)), { [OWN]: name }));

export class Membership extends PartySession {
  #retry = 0;
  #stopping = new AbortController();
  /** Those whose names have been given back on this socket. @type {Set<number>} */
  #reminded = new Set();

  /**
   * @param {string} code
   * @param {{ secret?: string, pin?: string }} proof
   */
  constructor(code, proof) {
    // A restarted server has forgotten the name. Whoever takes over a place takes its name too.
    const about = () =>
      proof.pin && !this.entered ? {} : { name: recallNames(keyOf(code))[OWN] ?? undefined };
    super({ type: "enter", party: code, ...proof }, about);
    const { signal } = this.#stopping;
    document.addEventListener("visibilitychange", () => this.#sayIfSeen(), { signal });
    this.listen((event) => {
      if (event.type === "entered") {
        rememberSeat(event.party, event.secret);
        this.#reminded.clear();
        if (document.visibilityState === "hidden") this.#sayIfSeen();
      }
      if (event.type === "party") this.#keepNames(event);
      if (event.type === "error" && !this.ended)
        this.#retry = setTimeout(() => this.open(), RETRY_MS);
    });
  }

  /** The error that has put this member out of the party, if one has. */
  get ended() {
    const { failure, entered } = this;
    return failure && !(entered && PASSING.includes(failure.code)) ? failure : null;
  }

  get isHost() {
    return this.party?.host === this.me;
  }

  /** Whether this member may start the party and end a pause. */
  get mayStart() {
    return this.isHost || this.party?.stand_in === this.me;
  }

  close() {
    clearTimeout(this.#retry);
    this.#stopping.abort();
    super.close();
  }

  #sayIfSeen() {
    this.act({ type: "hide", hidden: document.visibilityState === "hidden" });
  }

  /** Every member keeps every name, because any of them may become the host. @param {Party} party */
  #keepNames({ members, generated_names }) {
    const before = recallNames(keyOf(this.code));
    const names = [...before];
    for (const { number, name, forgotten, level } of generated_names ? [] : members) {
      if (forgotten || level) continue;
      names[number] = name;
      if (number === this.me) names[OWN] = name;
    }
    if (names.some((name, i) => name !== before[i])) rememberNames(keyOf(this.code), names);

    const lost = members
      .filter(({ number, forgotten }) => forgotten && names[number] && !this.#reminded.has(number))
      .map(({ number }) => number);
    while (this.isHost && lost.length) {
      const some = lost.splice(0, NAMES_PER_MESSAGE);
      for (const number of some) this.#reminded.add(number);
      this.act({ type: "remind", names: Object.fromEntries(some.map((n) => [n, `${names[n]}`])) });
    }
  }
}
