/** One sprint: its clock, its score and its answers. The time is passed in. */

/** @import { Question, Verdict } from "../games/drill.js" */

/**
 * @typedef {object} Plan What the server made.
 * @property {number} ms
 * @property {number} right_ms
 * @property {number} wrong_ms
 * @property {{ topic: string, key: string, text: string } | null} focus
 * @property {Question[]} questions
 */

export class Sprint {
  /** The first answer starts the clock. @type {"ready" | "running" | "paused" | "over"} */
  state = "ready";
  index = 0;
  score = 0;
  /** Points since the last mistake. */
  streak = 0;
  bonusMs = 0;
  /** While it is shown, no answer is taken. @type {Verdict | null} */
  verdict = null;
  /** Each one's topic, whether it was right, and its time. @type {[string, boolean, number][]} */
  answers = [];

  // On the sprint's own clock, which stands still unless it is running.
  #spentMs = 0;
  #askedMs = 0;
  #nextMs = 0;
  #lookedAt = 0;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
  }

  get question() {
    return this.plan.questions[this.index];
  }

  get leftMs() {
    return Math.max(0, this.plan.ms + this.bonusMs - this.#spentMs);
  }

  /** How long until `advance` has something to show, while it is running. */
  get waitMs() {
    return Math.min(this.leftMs % 1000 || 1000, this.verdict ? this.#nextMs - this.#spentMs : 1000);
  }

  /** @param {number} now */
  advance(now) {
    if (this.state === "running") this.#spentMs += now - this.#lookedAt;
    this.#lookedAt = now;
    if (this.state !== "running") return;
    if (!this.leftMs) this.state = "over";
    else if (this.verdict && this.#spentMs >= this.#nextMs) this.#askNext();
  }

  /**
   * Returns null for a choice that came when nothing was being asked.
   * @param {number} choice
   * @param {number} now
   */
  choose(choice, now) {
    const asking = !this.verdict;
    this.advance(now);
    if (this.state === "ready") this.state = "running";
    if (this.state !== "running" || !asking) return null;
    const { answer, partner, topic = "", bonus_ms = 0 } = this.question;
    const verdict = { choice, right: choice === answer || choice === partner };
    const points = verdict.right ? Number(Boolean(topic)) : -1;
    this.answers.push([topic, verdict.right, Math.round(this.#spentMs - this.#askedMs)]);
    this.score = Math.max(0, this.score + points);
    this.streak = verdict.right ? this.streak + points : 0;
    if (verdict.right) this.bonusMs += bonus_ms;
    this.verdict = verdict;
    this.#nextMs = this.#spentMs + (verdict.right ? this.plan.right_ms : this.plan.wrong_ms);
    if (!points) this.#askNext();
    return verdict;
  }

  /**
   * @param {boolean} paused
   * @param {number} now
   */
  pause(paused, now) {
    this.advance(now);
    if (this.state === (paused ? "running" : "paused")) this.state = paused ? "paused" : "running";
  }

  #askNext() {
    this.verdict = null;
    this.#askedMs = this.#spentMs;
    if (this.index + 1 < this.plan.questions.length) this.index++;
    else this.state = "over";
  }
}
