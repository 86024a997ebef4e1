/** "Try it": one of the coach's positions, to play again in a dialog over the analysis. */

import { icon } from "../../art/icons.js";
import { seconds } from "../../community/wording.js";
import { fill, h, loadStyles } from "../../dom.js";
import { loadGame } from "../../games/registry.js";
import { openDialog } from "../../pages/forms.js";
import { say } from "../../say.js";
import { play } from "../../sound.js";
import { coachSays } from "../words.js";
import { Attempt } from "./attempt.js";
import { TrialFelt } from "./felt.js";
import { zonesIn } from "./layout.js";

/** @import { GameModule } from "../../games/game.js" */
/** @import { Review, Trial } from "../review.js" */

loadStyles(new URL("./trial.css", import.meta.url));

let closeLatest = () => {};

/** For a table whose next game is starting underneath. */
export const closeTrial = () => closeLatest();

/** @type {(id: Review["record"]["game"], trial: Trial) => Promise<void>} */
export async function openTrial(id, trial) {
  const game = await loadGame(id);
  let opened = () => {};
  await openDialog(say("Try it"), (close) => {
    closeLatest = close;
    const panel = trialPanel(game, trial, close);
    opened = panel.opened;
    return [panel.element];
  });
  opened();
}

/** @param {Trial} trial */
function howToPlay(trial) {
  if (!zonesIn(trial, "stack").length) return say("Tap a pile to slap it.");
  return zonesIn(trial, "rival").length
    ? say("Your cards are at the bottom. Tap one, or drag it.")
    : say("Tap a card, or drag it.");
}

/** @type {(game: GameModule, trial: Trial, close: () => void) => { element: HTMLElement, opened(): void }} */
function trialPanel(game, trial, close) {
  /** @type {Attempt | null} */
  let attempt = null;
  let shown = trial.steps[0];
  const status = h("p", { class: "trial-status", role: "status" });
  const news = h("p", { class: "visually-hidden", "aria-live": "assertive" });
  const again = h("button", { class: "button gold", onclick: start }, icon("play"), say("Start"));
  const felt = new TrialFelt(game, trial, () => {
    play("wrong");
    tell("", say("That does not work here. Look again."));
  });
  const element = h(
    "div",
    { class: "trial" },
    h("p", { class: "trial-task" }, coachSays(game.deck, trial.task)),
    felt.element,
    status,
    news,
    h(
      "div",
      { class: "review-links" },
      again,
      h("button", { class: "button", onclick: close }, icon("back"), say("Back")),
    ),
  );

  /** @type {(mood: "" | "passed" | "slow" | "failed", ...lines: string[]) => void} */
  function tell(mood, ...lines) {
    status.dataset.mood = mood;
    const sign = mood && icon(mood === "failed" ? "close" : mood === "slow" ? "bolt" : "check");
    fill(status, sign, h("span", {}, lines.join(" ")));
  }

  function start() {
    attempt?.stop();
    attempt = new Attempt(trial, changed);
    shown = attempt.step;
    felt.begin(attempt);
    fill(again, icon("again"), say("Try again"));
    again.classList.remove("gold");
    tell("", howToPlay(trial));
    news.textContent = felt.news;
    felt.element.focus({ preventScroll: true });
  }

  function changed() {
    // Leaving the page removes a dialog without closing it.
    if (!attempt || !element.isConnected) return attempt?.stop();
    const { step, picked } = attempt;
    felt.draw();
    again.classList.toggle("gold", attempt.over);
    if (attempt.over) return showEnding(attempt);
    if (step !== shown) {
      play("play");
      news.textContent = felt.news;
    }
    shown = step;
    const next = picked.startsWith("pile") ? say("Which card?") : say("Where should it go?");
    tell("", picked ? next : howToPlay(trial));
  }

  /** @param {Attempt} ended */
  function showEnding({ step: { passed, failed }, tookMs }) {
    if (failed) {
      play("wrong");
      return tell("failed", coachSays(game.deck, failed));
    }
    const said = passed ? coachSays(game.deck, passed) : "";
    const { par_ms: parMs } = trial;
    play("join");
    if (parMs === null || tookMs === null) return tell("passed", said);
    const [time, par] = [seconds(tookMs, 2), seconds(parMs, 2)];
    if (tookMs < parMs)
      tell("passed", said, say("You took {time}, and beat {par}!", { time, par }));
    else tell("slow", said, say("You took {time}. Can you beat {par}?", { time, par }));
  }

  function opened() {
    const dialog = element.closest("dialog");
    dialog?.classList.add("trial-dialog");
    dialog?.addEventListener("close", () => {
      attempt?.stop();
      felt.destroy();
    });
    dialog?.addEventListener("keydown", (event) => {
      const retries = event.key === "Enter" && event.target === felt.element && attempt?.over;
      if (retries) start();
      else felt.key(event);
    });
    // Against a clock, the cards stay face down until the player is ready.
    if (trial.par_ms === null && !trial.steps[0].wait) return start();
    felt.begin(null);
    const par = trial.par_ms && seconds(trial.par_ms, 2);
    if (par) tell("", say("The time to beat is {par}.", { par }));
    again.focus();
  }

  return { element, opened };
}
