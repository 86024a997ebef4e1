/** The party's clock at the table, where a game against a bot has Pause. It opens the standings. */

import { icon } from "../../art/icons.js";
import { fill, h } from "../../dom.js";
import { say } from "../../say.js";
import { setLabel, setText } from "../../table/drawing/text.js";
import { openControls } from "../host/controls.js";
import { reading } from "../show/clock.js";
import { openStandings } from "../standings-dialog.js";

/** @import { PartyTable } from "./screen.js" */

export class Corner {
  #face = h("b");
  element = h("button", { class: "table-tool table-pause party-corner" });
  #tick = 0;
  #phase;
  #screen;
  #unlisten;

  /** @param {PartyTable} screen */
  constructor(screen) {
    const { membership, ticket } = screen;
    this.#screen = screen;
    this.#phase = membership.party?.phase;
    this.#unlisten = membership.listen(({ type }) => type === "party" && ticket && this.#draw());
    if (ticket) {
      this.element.onclick = () => (membership.isHost ? openControls : openStandings)(membership);
      this.#draw();
    } else {
      this.element.onclick = () => screen.leave();
      setLabel(fill(this.element, icon("close")), say("Stop watching"));
    }
  }

  stop() {
    clearTimeout(this.#tick);
    this.#unlisten();
  }

  #draw() {
    clearTimeout(this.#tick);
    const { party, partyAt, isHost } = this.#screen.membership;
    if (!party) return;
    const now = party.left_ms == null ? null : reading(party, performance.now() - partyAt);
    const opens = isHost ? say("Host’s controls") : say("Standings");
    setLabel(this.element, now ? `${now.face} · ${now.label} · ${opens}` : opens);
    if (now) setText(this.#face, now.face);
    if (!now) fill(this.element, icon("trophy"));
    else if (!this.#face.parentNode) fill(this.element, this.#face);
    const state = now && party.phase === "finishing" ? "finishing" : (now?.state ?? "");
    if (this.element.dataset.state !== state) this.element.dataset.state = state;
    if (now && now.changesMs < Infinity)
      this.#tick = setTimeout(() => this.#draw(), now.changesMs + 1);

    if (party.phase === "finishing" && this.#phase !== party.phase && !this.#screen.endedAt) {
      this.#screen.toast(say("Last game! If time runs out, the leader wins."));
    }
    this.#phase = party.phase;
  }
}
