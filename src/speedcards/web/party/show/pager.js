/** Turns pages by itself, for a screen that nobody touches. */

import { fill, h } from "../../dom.js";

const PAGE_MS = 6000;

export class Pager {
  /** A dot per page. */
  element = h("div", { class: "show-pages", "aria-hidden": true });
  #page = 0;
  #timer = 0;
  #onTurn;

  /** @param {() => void} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
  }

  /**
   * The one of `pages` whose turn it is.
   * @template Page
   * @param {Page[]} pages
   */
  current(pages) {
    if (this.#page >= pages.length) this.#page = 0;
    if (pages.length > 1) this.#timer ||= setTimeout(() => this.#turn(), PAGE_MS);
    const dots = pages.map((_, page) => h("i", { class: page === this.#page && "current" }));
    fill(this.element, pages.length > 1 && dots);
    return pages[this.#page];
  }

  /** Back to the first page, for a whole turn. */
  rewind() {
    this.stop();
    this.#page = 0;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #turn() {
    this.#timer = 0;
    this.#page++;
    this.#onTurn();
  }
}
