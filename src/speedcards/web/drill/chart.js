/** The chart of a drill's scores, and the panel that has it on the profile. */

import { get } from "../api.js";
import { lineChart } from "../community/chart.js";
import { panel } from "../community/widgets.js";
import { day } from "../community/wording.js";
import { h } from "../dom.js";
import { say } from "../say.js";

/** @import { Kept } from "./scores.js" */

/** It takes at least one score. @param {Kept} kept */
export function scoreChart({ scores }) {
  const [start, end] = [scores[0], scores[scores.length - 1]];
  const [first, last, count] = [start.value, end.value, scores.length];
  return lineChart({
    description: say(
      "Your score went from {first} to {last} over {count} sprint",
      "Your score went from {first} to {last} over {count} sprints",
      { first, last, count },
    ),
    series: [{ line: 0, points: scores.map(({ value }, i) => [i, value]) }],
    across: [day(start.date), say("{count} sprint", "{count} sprints", { count }), day(end.date)],
    counts: true,
  });
}

/** @param {string} game */
export async function drillPanel(game) {
  /** @type {Kept} */
  const kept = await get(`/me/drills/${game}`);
  const { best, sprints } = kept;
  const about = sprints
    ? say("Your best in 30 seconds is {best}.", { best })
    : say("Thirty seconds, no opponent. How many can you get?");
  return panel(
    say("Drill"),
    h("p", { class: "muted" }, about),
    sprints > 0 && scoreChart(kept),
    h("p", {}, h("a", { class: "button", href: `/drill/${game}` }, say("Start a sprint"))),
  );
}
