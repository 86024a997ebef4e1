/** The coach's part of an analysis: what decided the game, and then the tips. */

import { icon } from "../art/icons.js";
import { h } from "../dom.js";
import { say } from "../say.js";
import { cardsPictured, tipPicture } from "./picture.js";
import { openTrial } from "./trial/dialog.js";
import { verdictLine } from "./verdict.js";
import { coachSays } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { GameReview } from "../games/pages.js" */
/** @import { Jump, Moment, Review, Viewpoint } from "./review.js" */

/**
 * @param {GameReview} game
 * @param {Review} review
 * @param {Viewpoint} viewpoint
 * @param {Jump} jump
 * @param {(t: number) => string} clock
 * @returns {Child[]}
 */
export function coaching(game, review, { coached, names, you }, jump, clock) {
  /** @type {(moment: Moment, seat: number) => HTMLElement} */
  function tip(moment, seat) {
    const { action, t, kind, picture, trial } = moment;
    const advice = coachSays(game.deck, moment);
    const text = seat === you ? advice : say("To {name}: {advice}", { name: names[seat], advice });
    const title = game.momentTitles[kind] ?? say("A tip");
    const tryIt = () => openTrial(review.record.game, trial);
    const watch = () => jump({ action, t, text, cards: cardsPictured(picture) });
    return h(
      "div",
      { class: "review-moment", role: "group", "aria-label": title },
      tipPicture(game.deck, picture),
      h("p", {}, h("b", {}, title, " ", h("small", {}, clock(t))), advice),
      h(
        "div",
        { class: "review-links" },
        h("button", { class: "button gold", onclick: tryIt }, icon("again"), say("Try it")),
        h("button", { class: "button", onclick: watch }, icon("play"), say("Show me")),
      ),
    );
  }
  return coached.flatMap((seat) => {
    const tips = review.analysis.players[seat].moments.map((moment) => tip(moment, seat));
    return [
      seat !== you && h("h3", {}, h("bdi", {}, names[seat])),
      verdictLine(review, seat),
      ...(tips.length
        ? tips
        : [h("p", { class: "muted" }, say("The coach has no tips this time."))]),
    ];
  });
}
