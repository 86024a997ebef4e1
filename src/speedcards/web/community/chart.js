import { h, loadStyles, svg } from "../dom.js";
import { formatNumber } from "../say.js";

loadStyles(new URL("./chart.css", import.meta.url));

/** As a share of the lowest value. A narrower axis would make a trifle look like a leap. */
const LEAST_SPAN = 0.1;

/**
 * @typedef {object} Series
 * @property {number} line Which of the four looks it has: each is a colour and a pattern of dashes.
 * @property {number[][]} points `[x, y]`, in order.
 */

/** A short piece of a line, for a legend. @param {number} line */
export const lineSample = (line) =>
  svg("0 0 34 8", `chart-sample chart-line-${line}`, '<path d="M2 4h30"/>');

/**
 * A few round numbers, evenly spaced, that take in `low` and `high`.
 * @type {(low: number, high: number) => number[]}
 */
function ticksOver(low, high) {
  const rough = Math.max((high - low) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * A line chart that stretches to its box. The words are HTML, so that they do not stretch too.
 * @param {object} chart
 * @param {string} chart.description What it shows, for a screen reader.
 * @param {Series[]} chart.series
 * @param {string[]} chart.across Labels, spread evenly along the bottom.
 * @param {(y: number) => string} [chart.formatY]
 * @param {[number, import("../dom.js").Child[]][]} [chart.marks] Rising heights with their
 *   labels, in place of round numbers.
 * @param {boolean} [chart.counts] The axis starts from zero.
 * @param {boolean} [chart.steps] A value holds from one point to the next.
 */
export function lineChart(chart) {
  const { description, series, across, formatY = formatNumber, marks, counts, steps } = chart;
  const all = series.flatMap(({ points }) => points);
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [low, high] = [Math.min(...ys), Math.max(...ys)];
  const air = Math.max(0, low * LEAST_SPAN - (high - low)) / 2;
  const round = counts ? ticksOver(0, high) : ticksOver(low - air, high + air);
  const ticks = marks?.map(([y]) => y) ?? round;
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [bottom, top] = [Math.min(low, ...ticks), Math.max(high, ...ticks)];
  /** @param {number} x */
  const atX = (x) => (right > left ? ((x - left) / (right - left)) * 100 : 50).toFixed(2);
  /** @param {number} y */
  const atY = (y) => (((top - y) / (top - bottom)) * 100).toFixed(2);

  const lines = series.map(({ line, points }) => {
    const places = points.map(([x, y]) => [atX(x), atY(y)]);
    const [first, last] = [places[0], places[places.length - 1]];
    const path = `M${first}${places.map(([x, y]) => (steps ? `H${x}V${y}` : `L${x} ${y}`)).join("")}`;
    return `<g class="chart-line-${line}"><path class="area" d="${path}V100H${first[0]}z"/>
      <path d="${path}"/><path class="dot" d="M${last}h.001"/></g>`;
  });
  const grid = `<path class="grid" d="${ticks.map((y) => `M0 ${atY(y)}h100`).join("")}"/>`;
  const plot = svg("0 0 100 100", "", grid + lines.join(""));
  plot.setAttribute("preserveAspectRatio", "none");
  const labels = ticks.map((y, i) => h("span", {}, marks?.[i][1] ?? formatY(y)));
  if (marks) for (const [i, y] of ticks.entries()) labels[i].style.top = `${atY(y)}%`;
  return h(
    "div",
    { class: "chart", "data-lines": series.length, role: "img", "aria-label": description },
    h("div", { class: marks ? "chart-marks" : "chart-up" }, labels),
    h("div", { class: "chart-plot" }, plot),
    h(
      "div",
      { class: "chart-across" },
      across.map((label) => h("span", {}, label)),
    ),
  );
}
