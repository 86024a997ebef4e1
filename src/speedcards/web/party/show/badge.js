/** Each member's own picture, by which a child finds their row from across the room. */

import { botPortrait } from "../../art/animals.js";
import { disc, INK, shape } from "../../art/pen.js";
import { svg } from "../../dom.js";

// Eleven shapes and ten colours, so the first 110 to join all differ, and neighbours differ in both.
const SHAPES = [
  "M16 5l3.3 6.9 7.5 1-5.5 5.2 1.4 7.5L16 22l-6.7 3.6 1.4-7.5-5.5-5.2 7.5-1z",
  "M16 26C2 17 6 8 11.5 8q3 0 4.5 3 1.5-3 4.5-3C26 8 30 17 16 26",
  "M19 4L8 18h6.5L13 28l11-14h-6.5z",
  "M15 6a10.2 10.2 0 1011 11A8 8 0 0115 6",
  "M16 5l9 11-9 11-9-11z",
  "M16 6a4.7 4.7 0 013.5 7.8A4.7 4.7 0 1117.2 21l1.8 5h-6l1.8-5a4.7 4.7 0 11-2.3-7.2A4.7 4.7 0 0116 6",
  "M16 5c10 12 9 21 0 21S6 17 16 5",
  "M6 10l5.5 5L16 7l4.5 8L26 10l-2 13H8z",
  "M16 5c14 10 10 19 1.3 16l1.7 5h-6l1.7-5C6 24 2 15 16 5",
  "M5 10.5l6 3.5c4-7 12-6 16.5 2C23 24 15 25 11 18l-6 3.5 2-5.5z",
  "M16 4l6.5 9h-3l5.5 9h-7v5h-4v-5H7l5.5-9h-3z",
];
const COLOURS = [
  "#ffc531",
  "#ff9d85",
  "#8fd3ff",
  "#cdb0ff",
  "#8fe3a8",
  "#ffb3d9",
  "#ffa94d",
  "#6fe0d4",
  "#d9ec6b",
  "#bcc6dc",
];

/** @param {import("../link/protocol.js").Member} member */
export function memberBadge({ number, level }) {
  if (level) return botPortrait(level);
  const ground = disc(16, 16, 16, COLOURS[(number - 1) % COLOURS.length]);
  return svg("0 0 32 32", "portrait", ground + shape(SHAPES[(number - 1) % SHAPES.length], INK));
}
