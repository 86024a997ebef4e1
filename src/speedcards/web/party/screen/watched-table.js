/** One table as a watcher sees it: the game's own board, with no panels, controls or sound. */

import { h, loadStyles } from "../../dom.js";
import { loadGame } from "../../games/registry.js";
import { canReload } from "../../lazy.js";
import { absence } from "../../table/drawing/prompt.js";
import { Session } from "../../table/link/session.js";
import { Surface } from "../../table/surface.js";
import { termsOf } from "../../table/terms.js";

/** @import { GameModule } from "../../games/game.js" */
/** @import { SessionEvent, Table } from "../../table/link/protocol.js" */

loadStyles(new URL("../../table/table.css", import.meta.url));

const TICK_MS = 200;
const RELOAD_MS = 3000;
/** More than any layout has room for, so names are as large as the cards allow. */
const LARGEST_TEXT = 4;

export class WatchedTable {
  /** @type {GameModule | null} */
  #game = null;
  /** Whether a deal is on the board. */
  hasCards = false;
  #fetching = false;
  #stopped = false;
  #tick = 0;
  #surface = new Surface({ announce() {}, redraw() {}, refocus() {} });
  #onChange;
  element = h("div", { class: "table bare", "data-seating": "open" }, this.#surface.element);

  /**
   * @param {string} key
   * @param {() => void} onChange Called whenever `session` has news.
   */
  constructor(key, onChange) {
    this.#onChange = onChange;
    const { board, element } = this.#surface;
    for (const attribute of ["role", "aria-label", "tabindex"]) element.removeAttribute(attribute);
    board.onLayout = () => {
      this.#surface.arrange(false);
      this.element.style.setProperty("--zoomed", `${board.layout.zoom * 16}px`);
    };
    this.session = new Session({ type: "watch", key }, () => ({}));
    this.session.listen((event) => this.#hear(event));
    this.session.open();
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#tick);
    this.session.close();
    this.#surface.board.destroy();
    this.element.remove();
  }

  /** @param {SessionEvent} event */
  #hear(event) {
    // A room has no use for them.
    this.session.pings = null;
    if (event.type === "pings") return;
    if (event.type === "table" && !this.#fetching) this.#fetchGame(event);
    this.#draw(event);
    this.#onChange();
  }

  /** @param {Table} table */
  async #fetchGame(table) {
    this.#fetching = true;
    const { seats } = termsOf(table);
    const game = await loadGame(table.setup.game, seats).catch(() => null);
    if (this.#stopped) return;
    // An upgrade has taken this page's code away, and only a reload fetches the new.
    if (!game && (await canReload())) this.#tick = setTimeout(() => location.reload(), RELOAD_MS);
    if (!game) return;
    const { board } = this.#surface;
    this.#game = game;
    this.element.dataset.game = table.setup.game;
    board.game = { ...game, layOut: (room) => game.layOut({ ...room, textScale: LARGEST_TEXT }) };
    board.arrange({ seating: "open", seats, near: 0 });
    this.#draw();
    this.#onChange();
  }

  /** @param {SessionEvent} [cause] */
  #draw(cause) {
    const { session } = this;
    const { table, countdown, warning } = session;
    if (!this.#game || !table) return;
    const shown = table.phase === "lobby" ? null : this.#game.predict([session]);
    // A player whose own cards are covered must not be able to study them here.
    const covered = table.paused;
    const animated = !covered && !(cause?.type === "view" && cause.cause === "sync");
    const moment = { session, shown, players: [], covered };
    this.#surface.show(this.#game, moment, { cause, animated, inert: true });
    const telling = Boolean(countdown || warning || absence(session));
    this.hasCards = Boolean(shown);
    this.element.classList.toggle("bare", !shown);
    this.element.classList.toggle("telling", telling);

    clearTimeout(this.#tick);
    const waitMs = telling ? TICK_MS : this.#surface.board.staleAt - performance.now();
    if (waitMs < Infinity) this.#tick = setTimeout(() => this.#draw(), waitMs + 1);
  }
}
