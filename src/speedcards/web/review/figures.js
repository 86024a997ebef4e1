/** How each player did: a line in the chart of cards, and a row of figures. */

import { lineChart, lineSample } from "../community/chart.js";
import { tag } from "../community/widgets.js";
import { clock, seconds } from "../community/wording.js";
import { h } from "../dom.js";
import { formatPlace, say } from "../say.js";
import { droppedOutAt, resultOf } from "./narration.js";

/** @import { GameReview } from "../games/pages.js" */
/** @import { Review, Viewpoint } from "./review.js" */

/** @type {(game: GameReview, review: Review, viewpoint: Viewpoint) => HTMLElement | false} */
export function cardsChart({ chart: { title, stage } }, review, { seats, names }) {
  const { cards_left: points, duration_ms } = review.analysis;
  if (points.length < 2) return false;
  /** @param {number} seat */
  const byStage = (seat) => points.map(({ left }, i) => [i, left[seat]]);
  const lines = seats.map((seat, line) => ({
    seat,
    line,
    points: stage ? byStage(seat) : byTime(review, seat),
  }));
  const journeys = lines.map(({ seat, points }) =>
    say("{name}: {first} to {last}.", {
      name: names[seat],
      first: points[0][1],
      last: points[points.length - 1][1],
    }),
  );
  const about = say("{title}, over {time}.", { title, time: seconds(duration_ms, 0) });
  const last = points.length - 1;
  const stages = last % 2 ? [0, last] : [0, last / 2, last];
  return lineChart({
    description: [about, ...journeys].join(" "),
    // The nearest player's line is drawn last, over the others.
    series: lines.reverse(),
    across: stage ? stages.map(stage) : [0, duration_ms / 2, duration_ms].map(clock),
    counts: true,
    steps: !stage,
  });
}

/**
 * How far across the chart a frame lies, from 0 to 1.
 * @type {(game: GameReview, review: Review, frame: number) => number}
 */
export function placeInChart({ chart }, { analysis: { cards_left: points }, frames }, frame) {
  const { t } = frames[frame];
  /** @type {(from: number, to: number) => number} */
  const share = (from, to) =>
    Math.max(0, Math.min(1, (t - points[from].t) / (points[to].t - points[from].t || 1)));
  const last = points.length - 1;
  if (last < 1) return 0;
  if (!chart.stage) return share(0, last);
  const next = points.findIndex((point, i) => i > 0 && point.t >= t);
  return next < 0 ? 1 : (next - 1 + share(next - 1, next)) / last;
}

/**
 * A player's line stops where they dropped out.
 * @type {(review: Review, seat: number) => number[][]}
 */
function byTime(review, seat) {
  const all = review.analysis.cards_left;
  const end = droppedOutAt(review, seat) ?? Infinity;
  const points = all.filter(({ action }, i) => i === 0 || action <= end);
  const line = points.map(({ t, left }) => [t, left[seat]]);
  const [lastT, left] = line[line.length - 1];
  return end === Infinity ? line : [...line, [Math.max(lastT, review.frames[end].t), left]];
}

/**
 * Also the chart's legend, and at three or four the places, best first.
 * @type {(game: GameReview, review: Review, viewpoint: Viewpoint) => HTMLElement}
 */
export function figuresTable({ figures }, review, { seats, names, you }) {
  const places = resultOf(review)?.places;
  const ranked = places ? [...seats].sort((a, b) => places[a] - places[b]) : seats;
  const bodies = ranked.map((seat) => {
    const who = h(
      "div",
      {},
      places && h("b", {}, formatPlace(places[seat])),
      h("bdi", {}, names[seat]),
      droppedOutAt(review, seat) !== undefined && tag(say("Dropped out")),
      lineSample(seats.indexOf(seat)),
    );
    const cells = figures.map(({ name, read }) =>
      h("td", { "data-name": name }, read(review.analysis.players[seat])),
    );
    return h(
      "tbody",
      {},
      h("tr", {}, h("th", { scope: "rowgroup", colspan: figures.length }, who)),
      h("tr", {}, cells),
    );
  });
  const headings = figures.map(({ name }) => h("th", { scope: "col" }, name));
  const metABot = you !== null && review.summary?.players.some(({ bot }) => bot);
  const notes = metABot ? figures.flatMap(({ aboutBots }) => aboutBots ?? []) : [];
  return h(
    "div",
    {},
    h("table", { class: "review-figures" }, h("thead", {}, h("tr", {}, headings)), bodies),
    notes.map((note) => h("small", { class: "muted" }, note)),
  );
}
