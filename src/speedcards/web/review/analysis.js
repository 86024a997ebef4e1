/** A game's coaching, figures and races, for the result screen and the replay alike. */

import { icon } from "../art/icons.js";
import { clock } from "../community/wording.js";
import { h, loadStyles } from "../dom.js";
import { say, sayRich } from "../say.js";
import { coaching } from "./coach.js";
import { cardsChart, figuresTable } from "./figures.js";
import { ledgerTable } from "./ledger.js";

/** @import { Child } from "../dom.js" */
/** @import { GameReview } from "../games/pages.js" */
/** @import { Analysis, Jump, Review, Viewpoint } from "./review.js" */
/** @typedef {(game: GameReview, review: Review, viewpoint: Viewpoint, jump: Jump) => HTMLElement} Section */

loadStyles(new URL("./analysis.css", import.meta.url));

/** @type {(title: string, ...content: (Child | Child[])[]) => HTMLElement} */
const section = (title, ...content) =>
  h("section", { class: "review-section" }, h("h2", {}, title), ...content);

/** @type {(analysis: Analysis, t: number) => string} */
const gameClock = ({ cards_left }, t) => clock(Math.max(0, t - (cards_left[0]?.t ?? 0)));

/** @type {(...given: Parameters<Section>) => HTMLElement[]} */
export function analysisSections(game, review, viewpoint, jump) {
  const told = coaching(game, review, viewpoint, jump, (t) => gameClock(review.analysis, t));
  const advice = section(say("Coach"), told);
  const chart = cardsChart(game, review, viewpoint);
  const standings = section(game.chart.title, chart, figuresTable(game, review, viewpoint));
  // Advice for three or four would push their places far out of sight.
  const first = viewpoint.coached.length > 2 ? [standings, advice] : [advice, standings];
  const ledgers = (game.ledgers?.(review, viewpoint) ?? [])
    .filter(({ rows }) => rows.length)
    .map((ledger) => section(ledger.title, ledgerTable(ledger, jump)));
  return [...first, ...ledgers, races(game, review, viewpoint, jump)];
}

/** @type {Section} */
function races({ noRaces }, { analysis }, { names, seats, you }, jump) {
  const all = analysis.players
    .flatMap(({ races_won }, seat) => races_won.map((race) => ({ ...race, seat })))
    .sort((a, b) => a.t - b.t);
  if (!all.length) return section(say("Races"), h("p", { class: "muted" }, noRaces));
  const buttons = all.map(({ action, t, seat, margin_ms }) => {
    const look = { class: `chart-line-${seats.indexOf(seat)}` };
    const margin = h("b", look, say("{ms} ms", { ms: margin_ms }));
    const words =
      seat === you
        ? sayRich("You won by {margin}", { margin })
        : sayRich("{name} won by {margin}", { name: names[seat], margin });
    return h(
      "button",
      { class: "button quiet review-race", onclick: () => jump({ action, t }) },
      h("small", {}, gameClock(analysis, t)),
      h("span", {}, words),
      icon("next"),
    );
  });
  return section(
    say("{count} race", "{count} races", { count: all.length }),
    h("div", {}, buttons),
  );
}
