/** A sprint on a game's own table. A tap, a drag or a key ends in `choose`, and that in `draw`. */

import { icon } from "../art/icons.js";
import { h, loadStyles } from "../dom.js";
import { bindings, layoutKnown } from "../keys.js";
import { say } from "../say.js";
import { settings } from "../settings.js";
import { feel, play } from "../sound.js";
import { Announcer } from "../table/drawing/announcer.js";
import { Board } from "../table/drawing/board.js";
import { place } from "../table/drawing/boxes.js";
import { Controls } from "../table/input/controls.js";
import { handleKeys } from "../table/input/keyboard.js";
import { Player } from "../table/input/player.js";
import { playArea } from "../table/surface.js";
import { DrillHud, ENDING_SECONDS } from "./hud.js";

/** @import { DrillMoment, GameDrill, Question } from "../games/drill.js" */
/** @import { Sprint } from "./sprint.js" */

loadStyles(new URL("../table/table.css", import.meta.url));

/** The notes of a rising scale, one for each point of a streak. */
const SCALE_HZ = [523, 587, 659, 784, 880, 1047, 1175, 1319];

export class DrillTable {
  announcer = new Announcer();
  play = playArea();
  best = 0;
  /** Called once the sprint's state has changed and been drawn. */
  onState = () => {};

  #pause = h("button", { class: "table-tool table-pause", "aria-label": say("Pause") });
  #home = h("a", { class: "table-tool table-menu", href: "/", "aria-label": say("Home") });
  #player = new Player(/** @type {any} */ ({ seat: 0, table: null }));
  /** @type {Question | undefined} */
  #drawn;
  #state = "";
  #second = 0;
  #timer = 0;
  #drill;
  #board;
  #hud;
  #controls;

  /**
   * @param {HTMLElement} felt
   * @param {GameDrill} drill
   * @param {string} name The game's.
   * @param {Sprint} sprint
   * @param {AbortSignal} signal
   */
  constructor(felt, drill, name, sprint, signal) {
    this.sprint = sprint;
    this.#drill = drill;
    this.#board = new Board(drill);
    this.#hud = new DrillHud(drill, name);
    this.#player.keys = bindings(drill.keys, "solo");
    this.#player.input = {
      controls: () => drill.controls(this.#moment(), (choice) => this.#choose(choice)),
      key: (action) => this.#key(action),
      call: () => null,
      follow() {},
      hear() {},
      lockedUntil: 0,
      unsettled: false,
    };
    this.#controls = new Controls(this.#player, this.#board, {
      announce: (line) => this.announcer.announce(line),
      redraw: () => this.draw(),
      refocus: () => this.play.focus(),
    });
    this.play.append(this.#board.element, this.#hud.element, this.#controls.element);
    this.#home.append(icon("home"));
    this.#pause.append(icon("pause"));
    this.#pause.onclick = () => this.pause(true);
    this.tools = [this.#home, this.#pause];
    this.#board.onLayout = () => this.#placeAll(felt);
    this.#board.arrange({ local: [0], leftHanded: settings.leftHanded });
    layoutKnown.then(() => this.#controls.arrange());
    handleKeys(() => (this.#asking ? [this.#player] : []), felt, signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#board.destroy();
    });
  }

  get keys() {
    return this.#player.keys;
  }

  get #asking() {
    return ["ready", "running"].includes(this.sprint.state);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.sprint.pause(paused, performance.now());
    this.draw();
  }

  draw() {
    const { sprint } = this;
    sprint.advance(performance.now());
    const moment = this.#moment();
    const changed = sprint.state !== this.#state;
    const resumed = changed && this.#state === "paused";
    this.#state = sprint.state;
    this.#drawn = sprint.question;
    this.#board.show(this.#drill.scene(moment), !moment.covered && !resumed);
    this.#hud.update(sprint, this.best);
    this.#controls.update(true, !this.#asking);
    this.play.dataset.question = sprint.verdict ? "" : `${sprint.index}`;
    this.#pause.hidden = sprint.state !== "running";
    if (this.#asking && (moment.fresh || resumed)) {
      this.announcer.announce(
        this.#drill.ask(moment.question, resumed ? undefined : moment.before),
      );
    }
    this.#countDown();
    clearTimeout(this.#timer);
    if (sprint.state === "running") this.#timer = setTimeout(() => this.draw(), sprint.waitMs + 1);
    if (changed) this.onState();
  }

  /** @returns {DrillMoment} */
  #moment() {
    const { question, verdict, index, plan, state } = this.sprint;
    const [before, fresh] = [plan.questions[index - 1], question !== this.#drawn];
    return { question, before, verdict, fresh, covered: state === "paused" };
  }

  /** @param {number} choice */
  #choose(choice) {
    const { question } = this.sprint;
    const verdict = this.sprint.choose(choice, performance.now());
    this.draw();
    if (!verdict) return;
    if (!verdict.right) {
      feel("wrong");
      this.#board.shake(question.hand?.[choice] ?? "");
      return this.announcer.announce(this.#drill.correct(question));
    }
    this.#drill.feel(question);
    if (!question.topic) return;
    const hz = SCALE_HZ[Math.min(this.sprint.streak, SCALE_HZ.length) - 1];
    play([["triangle", 20, 120, hz, hz, 0.12]]);
    this.#hud.scored(question.bonus_ms ?? 0);
  }

  /** @param {string} action */
  #key(action) {
    const meaning = this.#drill.key(action, this.sprint.question);
    if (typeof meaning === "number") this.#choose(meaning);
    else this.announcer.announce(meaning ?? "");
  }

  #countDown() {
    const count = Math.ceil(this.sprint.leftMs / 1000);
    const lower = count < this.#second;
    this.#second = count;
    if (!lower || !count || count > ENDING_SECONDS) return;
    play("tick");
    if (count === ENDING_SECONDS) {
      this.announcer.announce(say("{count} second left", "{count} seconds left", { count }));
    }
  }

  /** @param {HTMLElement} felt */
  #placeAll(felt) {
    const { layout } = this.#board;
    felt.style.setProperty("--zoomed", `${layout.zoom * 16}px`);
    place(this.#home, layout.menu);
    place(this.#pause, layout.pause);
    this.#hud.arrange(layout);
    this.#controls.arrange();
  }
}
