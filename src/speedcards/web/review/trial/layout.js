/** Where a trial's zones lie: the opponent's cards, the piles and the player's own, in rows. */

import { box, row, TALLNESS } from "../../table/drawing/boxes.js";

/** @import { Layout, Room, Zone } from "../../games/game.js" */
/** @import { Trial } from "../review.js" */

const WIDEST_CARD = 92;
const GAP = 0.12;
/** Of a card's width. */
const BETWEEN_ROWS = 0.32;
const SPREAD = 0.5;

/** The names of a trial's zones that start like this, in order. @type {(trial: Trial, start: string) => string[]} */
export const zonesIn = ({ steps }, start) =>
  [...new Set(steps.flatMap(({ zones }) => Object.keys(zones)))]
    .filter((name) => name.startsWith(start))
    .sort();

/** @type {(trial: Trial, room: Room) => Layout} */
export function layOut(trial, { width, height }) {
  const [rivals, first, piles, draw, stacks] = ["rival", "first", "pile", "draw", "stack"].map(
    (start) => zonesIn(trial, start),
  );
  const rows = [rivals, [...first, ...piles, ...draw], stacks].filter((names) => names.length);
  const across = Math.max(3.4, ...rows.map((names) => names.length)) * (1 + GAP) + GAP;
  const down = rows.length * (TALLNESS + BETWEEN_ROWS) + BETWEEN_ROWS;
  const w = Math.min(width / across, height / down, WIDEST_CARD);
  /** @type {Record<string, Zone>} */
  const zones = { offstage: box(width / 2, -w, w) };
  for (const [i, names] of rows.entries()) {
    const y = height / 2 + (i - (rows.length - 1) / 2) * w * (TALLNESS + BETWEEN_ROWS);
    const gap = w * (names.includes(piles[0]) && names.length < 4 ? 3 * GAP : GAP);
    for (const [n, at] of row(names.length, width / 2, y, w, gap).entries()) zones[names[n]] = at;
  }
  for (const name of stacks) Object.assign(zones[name], { layer: 2, step: { x: 0, y: w / 14 } });
  for (const name of piles) {
    const { x } = zones[name];
    // A pile that lies alone is slapped for its pattern, so its last cards must all show.
    const look =
      piles.length === 1 ? { x: x - w * SPREAD, step: { x: w * SPREAD, y: 0 } } : { heap: 3 };
    Object.assign(zones[name], look);
  }
  for (const name of first) zones[name].x -= w * SPREAD;
  const middle = box(width / 2, height / 2, width, height);
  return { zones, seats: [], middle, menu: middle, pause: middle, zoom: 1.3 };
}
