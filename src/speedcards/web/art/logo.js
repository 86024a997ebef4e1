import { svg } from "../dom.js";
import { at, FLAME, GOLD, line, PAPER, shape } from "./pen.js";

const BOWL = "M0 10a10 10 0 1020 0 10 10 0 00-20 0";

/** Each letter's stroke, with an x-height of 20, and how far it moves the pen. */
const LETTERS = /** @type {Record<string, [string, number]>} */ ({
  a: [`${BOWL}M20 0v20`, 29],
  c: ["M16 2a10 10 0 100 16", 23],
  d: [`${BOWL}M20-9v29`, 28.5],
  e: ["M1 10h18a9.5 10 0 10-3 7.5", 26.5],
  p: [`${BOWL}M0 0v29`, 27.5],
  r: ["M0 0v20M0 10Q1 0 11 0", 16.5],
  s: ["M14 2C10-2 1 0 1 5c0 7 14 3 14 10 0 6-10 7-15 2", 23.5],
});

/** A card in a hurry, in a box of 64 by 64. */
export const MARK = `${line("M10 20h16M3 32h20M7 44h12", GOLD, 5.5)}
  <g transform="rotate(12 40 32)">
  <rect x="22" y="7" width="36" height="50" rx="6" fill="${FLAME}" stroke="${PAPER}" stroke-width="3.5"/>
  ${shape("M43 16L31 35h8l-2 13 12-19h-8z", PAPER, `stroke="${PAPER}" stroke-width="1.5"`)}</g>`;

/** The mark and the name, for a dark ground. */
export function logo() {
  let x = 0;
  const name = [..."speedcards"].map((letter, i) => {
    const [stroke, advance] = LETTERS[letter];
    x += advance;
    return at(x - advance, 0, 1, line(stroke, i < 5 ? PAPER : GOLD, 5.6));
  });
  const word = `<g transform="translate(78 22)skewX(-12)">${name.join("")}</g>`;
  return svg("0 0 332 64", "logo", MARK + word);
}
