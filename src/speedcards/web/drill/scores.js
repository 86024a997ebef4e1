/** A player's scores at one drill, and their next sprint. No sprint waits for either. */

import { get, post } from "../api.js";

/** @import { ApiError } from "../api.js" */
/** @import { Plan, Sprint } from "./sprint.js" */

/** @typedef {{ sprints: number, best: number, scores: { date: string, value: number }[] }} Kept */

const MOST_UNSENT = 10;

export class Scores {
  /** With those that the server has yet to hear of. @type {Kept} */
  kept = { sprints: 0, best: 0, scores: [] };
  /** Whether `kept` has the earlier visits' scores too. */
  complete = false;
  /** Why the last score is not on the profile. @type {"" | "no_profile" | "unsent"} */
  trouble = "";
  onChange = () => {};

  /** @type {{ id: number, answers: Sprint["answers"] }[]} */
  #unsent = [];
  #sending = false;
  #game;

  /**
   * @param {string} game
   * @param {Plan} plan It is played again if no other can be had.
   */
  constructor(game, plan) {
    this.#game = game;
    this.plan = plan;
  }

  /** @param {string} game */
  static async load(game) {
    const earlier = get(`/me/drills/${game}`).catch(() => null);
    const [plan, kept] = await Promise.all([get(`/drill/${game}`), earlier]);
    return Object.assign(new Scores(game, plan), kept && { kept, complete: true });
  }

  /** @param {Sprint} sprint */
  add({ score: value, answers }) {
    const { sprints, best, scores } = this.kept;
    this.kept = {
      sprints: sprints + 1,
      best: Math.max(best, value),
      scores: [...scores, { date: new Date().toISOString(), value }],
    };
    const id = Math.floor(Math.random() * 2 ** 31);
    this.#unsent = [...this.#unsent, { id, answers }].slice(-MOST_UNSENT);
    this.catchUp();
  }

  /** Sends what is unsent, and fetches a sprint that takes account of it. */
  async catchUp() {
    if (this.#sending) return;
    this.#sending = true;
    try {
      for (let report = this.#unsent[0]; report; report = this.#unsent[0]) {
        const kept = await post(`/me/drills/${this.#game}`, report);
        this.#unsent = this.#unsent.filter((each) => each !== report);
        if (!this.#unsent.length) Object.assign(this, { kept, complete: true, trouble: "" });
      }
    } catch (error) {
      this.trouble =
        /** @type {ApiError} */ (error).code === "no_profile" ? "no_profile" : "unsent";
    }
    this.#sending = false;
    this.onChange();
    this.plan = await get(`/drill/${this.#game}`).catch(() => this.plan);
  }
}
