/** One go at a trial. It follows the server's options, knows no rules and draws nothing. */

/** @import { Trial, TrialOption } from "../review.js" */

export class Attempt {
  /** The zone that was touched first, while a card and its place are being paired. */
  picked = "";
  /** How long the last option took to choose. Null if the last step came by waiting. @type {number | null} */
  tookMs = null;
  #steps;
  #changed;
  #shownAt = 0;
  #timer = 0;

  /**
   * @param {Trial} trial
   * @param {() => void} changed
   */
  constructor({ steps }, changed) {
    this.#steps = steps;
    this.#changed = changed;
    this.step = steps[0];
    this.#wait();
  }

  get over() {
    return Boolean(this.step.passed ?? this.step.failed);
  }

  /** @param {string} zone */
  optionsFrom(zone) {
    return (this.step.options ?? []).filter(({ take }) => take === zone);
  }

  /**
   * A tap, or a key. A card that has only one place worth choosing goes there at once.
   * @param {string} zone
   * @returns {boolean} False if it leads nowhere.
   */
  touch(zone) {
    const { picked } = this;
    this.picked = "";
    if (picked && (this.move(picked, zone) || this.move(zone, picked))) return true;
    const options = this.optionsFrom(zone);
    const allAlike = options.every(({ step }) => this.#steps[step].passed);
    if (options.length && (options.length === 1 || allAlike)) return this.#take(options[0]);
    // A pile may be chosen before its card, as at the table.
    const isPlace = !picked && this.step.options?.some(({ to }) => to === zone);
    if (zone !== picked && (options.length || isPlace)) this.picked = zone;
    this.#changed();
    return zone === picked || this.picked === zone;
  }

  /** @type {(from: string, to: string) => boolean} */
  move(from, to) {
    const option = this.optionsFrom(from).find((each) => each.to === to);
    return Boolean(option && this.#take(option));
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {TrialOption} option */
  #take({ step }) {
    this.#go(step, performance.now() - this.#shownAt);
    return true;
  }

  /** @type {(step: number, tookMs: number | null) => void} */
  #go = (step, tookMs) => {
    this.stop();
    this.step = this.#steps[step];
    this.tookMs = tookMs;
    this.picked = "";
    this.#wait();
    this.#changed();
  };

  #wait() {
    this.#shownAt = performance.now();
    const { wait } = this.step;
    if (wait) this.#timer = setTimeout(() => this.#go(wait[1], null), wait[0]);
  }
}
