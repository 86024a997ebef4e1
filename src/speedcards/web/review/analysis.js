/** A game's chart, figures and coaching, for the result screen and the replay alike. */

import { cardFace } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { lineChart } from "../community/chart.js";
import { clock, counted, seconds } from "../community/wording.js";
import { h, loadStyles } from "../dom.js";

/** @import { Analysis, Figures, Mark, Moment, Review, Viewpoint } from "./review.js" */
/** @typedef {(mark: Mark & Partial<Moment>) => void} Jump */

loadStyles(new URL("./analysis.css", import.meta.url));

const MOMENT_TITLES = {
  overlooked: "A missed play",
  longer_run: "A longer run",
  slow_draw: "A slow draw",
};

/** @type {(title: string, ...content: (Node | false | Node[])[]) => HTMLElement} */
const section = (title, ...content) =>
  h("section", { class: "review-section" }, h("h2", {}, title), ...content);

/** @type {(analysis: Analysis, t: number) => string} */
const gameClock = ({ cards_left }, t) => clock(Math.max(0, t - (cards_left[0]?.t ?? 0)));

/** @type {(viewpoint: Viewpoint, seat: number) => "you" | "them"} */
const sideOf = ({ near }, seat) => (seat === near ? "you" : "them");

/** @type {(review: Review, viewpoint: Viewpoint, jump: Jump) => HTMLElement[]} */
export const analysisSections = ({ analysis }, viewpoint, jump) => [
  coach(analysis, viewpoint, jump),
  section("Cards left", cardsLeftChart(analysis, viewpoint), figures(analysis, viewpoint)),
  races(analysis, viewpoint, jump),
];

/** @type {(analysis: Analysis, viewpoint: Viewpoint) => HTMLElement | false} */
export function cardsLeftChart({ cards_left: points, duration_ms }, viewpoint) {
  if (points.length < 2) return false;
  const [first, last] = [points[0], points[points.length - 1]];
  const seats = [1 - viewpoint.near, viewpoint.near];
  const journeys = seats.map(
    (seat) => `${viewpoint.names[seat]}: ${first.left[seat]} to ${last.left[seat]}`,
  );
  return lineChart({
    description: `Cards left over ${seconds(duration_ms, 0)}. ${journeys.join(". ")}.`,
    series: seats.map((seat) => ({
      className: sideOf(viewpoint, seat),
      points: points.map(({ t, left }) => [t, left[seat]]),
    })),
    across: [0, duration_ms / 2, duration_ms].map(clock),
    counts: true,
  });
}

/** @type {[string, (figures: Figures) => string | number][]} */
export const FIGURES = [
  ["Reaction time", ({ reaction_ms: ms }) => (ms === null ? "–" : seconds(ms, 2))],
  ["Cards a minute", ({ cards_per_minute: rate }) => (rate === null ? "–" : Math.round(rate))],
  ["Longest run", (figures) => figures.longest_run],
  ["Races won", (figures) => figures.races_won.length],
  ["Races lost", (figures) => figures.races_lost.length],
];

/** @type {(analysis: Analysis, viewpoint: Viewpoint) => HTMLElement} */
function figures({ players }, viewpoint) {
  const seats = [viewpoint.near, 1 - viewpoint.near];
  const names = seats.map((seat) =>
    h("th", { scope: "col", class: sideOf(viewpoint, seat) }, h("bdi", {}, viewpoint.names[seat])),
  );
  const rows = FIGURES.map(([name, read]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      seats.map((seat) => h("td", {}, read(players[seat]))),
    ),
  );
  return h(
    "table",
    { class: "review-figures" },
    h("thead", {}, h("tr", {}, h("td"), names)),
    h("tbody", {}, rows),
  );
}

/** @type {(analysis: Analysis, viewpoint: Viewpoint, jump: Jump) => HTMLElement} */
function coach(analysis, { coached, names }, jump) {
  const moments = coached.flatMap((seat) =>
    analysis.players[seat].moments.map((moment) => {
      const whose = names[seat] === "You" ? "" : ` · ${names[seat]}`;
      const text = whose ? `To ${names[seat]}: ${moment.text}` : moment.text;
      const [card] = moment.plays[0] ?? [];
      return h(
        "button",
        { class: "button review-moment", onclick: () => jump({ ...moment, text }) },
        card ? cardFace(card) : icon("plus"),
        h(
          "span",
          {},
          h(
            "b",
            {},
            MOMENT_TITLES[moment.kind] ?? "A tip",
            h("small", {}, ` at ${gameClock(analysis, moment.t)}${whose}`),
          ),
          moment.text,
        ),
        icon("next"),
      );
    }),
  );
  const nothing = h(
    "p",
    { class: "muted" },
    "The coach found no missed plays, short runs or slow draws.",
  );
  return section("Coach", moments.length ? moments : nothing);
}

/** @type {(analysis: Analysis, viewpoint: Viewpoint, jump: Jump) => HTMLElement} */
function races(analysis, viewpoint, jump) {
  const all = analysis.players
    .flatMap(({ races_won }, seat) => races_won.map((race) => ({ ...race, seat })))
    .sort((a, b) => a.t - b.t);
  const buttons = all.map((race) =>
    h(
      "button",
      {
        class: `button quiet review-race ${sideOf(viewpoint, race.seat)}`,
        onclick: () => jump(race),
      },
      h("small", {}, gameClock(analysis, race.t)),
      h(
        "span",
        {},
        h("bdi", {}, viewpoint.names[race.seat]),
        " won by ",
        h("b", {}, `${race.margin_ms} ms`),
      ),
      icon("next"),
    ),
  );
  const none = h(
    "p",
    { class: "muted" },
    "The two players never went for one pile at the same time.",
  );
  return section(
    all.length ? counted(all.length, "race") : "Races",
    all.length ? h("div", {}, buttons) : none,
  );
}
