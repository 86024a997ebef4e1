import { svg } from "../dom.js";
import { disc, FLAME, GOLD, INK, line, PAPER, shape } from "./pen.js";

/** @type {(art: string) => string} */
const mirrored = (art) => `${art}<g transform="matrix(-1 0 0 1 64 0)">${art}</g>`;
/** Hidden until a style sheet asks for it. @type {(mood: string, art: string) => string} */
const onlyWhen = (mood, art) => `<g class="when-${mood}" display="none">${art}</g>`;
/** @type {(x: number, y: number) => string} */
const eye = (x, y) =>
  `<g class="eye">${disc(x, y, 2.6, INK)}${disc(x + 0.8, y - 0.9, 0.8, PAPER)}</g>
  ${onlyWhen("glad", line(`M${x - 3} ${y + 1.5}q3-6 6 0`, INK, 2.2))}
  ${onlyWhen("glum", line(`M${x - 3} ${y - 1}q3 5 6 0`, INK, 2.2))}`;

const MOODS =
  onlyWhen("glad", shape("M11 14q1 7 7 8-6 1-7 8-1-7-7-8 6-1 7-8", PAPER, `stroke="${INK}"`)) +
  onlyWhen("pressed", shape("M12 13q11 15 0 16T12 13", "#6cc8ff", `stroke="${INK}"`));

/** Each level's ground and portrait, in a box of 64. */
const ANIMALS = [
  [
    "#cfeab0",
    `${shape("M7 51q8-6 20-6h12V32a7.5 7.5 0 0115 0v9q0 10-11 10z", "#f0b45c")}
    ${line("M43 27l-2-10M50 27l3-10", "#f0b45c", 3)}${disc(25, 33, 15, "#b9532b")}
    ${line("M25 33c4 0 4 6-1 6-8 0-8-13 1-13 9 0 12 10 6 17", "#ffdfae", 2.5)}
    ${disc(41, 16, 4, PAPER)}${disc(53, 16, 4, PAPER)}${eye(41, 16)}${eye(53, 16)}
    ${line("M44 34q3 3 6 0", INK, 1.6)}`,
  ],
  [
    "#bfe6ee",
    `${line("M17 42v7M35 42v7M40 40l9-6", "#7fb848", 8)}${disc(51, 31, 8, "#7fb848")}
    ${shape("M8 41c0-29 36-29 36 0z", "#25714a")}
    ${line("M21 27h10l3 7-3 6H21l-3-6zM21 27l-3-4M31 27l3-4M18 34h-8M34 34h8", "#a9dc8a", 1.6)}
    ${line("M8 42h36", GOLD, 4)}${eye(52, 29)}${line("M52 35q3 1 5-1", INK, 1.4)}`,
  ],
  [
    "#ffe2a1",
    `${mirrored(shape("M32.5 6l-6 7-8-4-1 9-9 0 3 9-8 5 7 5-4 8 9 2 1 7 16 2z", "#6b4128"))}
    ${mirrored(disc(19, 26, 4, "#e8b98a") + shape("M32.5 30c-5-9-18-5-17 7 1 9 10 17 17 17z", "#fff0d9") + eye(25, 37) + disc(21, 43, 2.5, "#ffb199"))}
    ${disc(32, 45, 3.5, INK)}`,
  ],
  [
    "#c9c2f5",
    `${mirrored(line("M25 28L22 11", PAPER, 11) + line("M24.5 25L22 12", "#ffa9a9", 4))}
    ${shape("M32 24c22 0 24 32 0 32S10 24 32 24", PAPER)}
    ${mirrored(eye(25, 39) + disc(21, 45, 2.5, "#ffc9c0") + line("M32 45q0 5-4 4", INK, 1.4))}
    ${shape("M29 43h6l-3 4z", "#e8607a")}`,
  ],
  [
    "#a8e0d4",
    `${mirrored(`${shape("M32.5 20H26L12 8l-1 22-4 8 25.5 18z", "#e8621f") + shape("M15 15l8 7-8 5z", INK) + shape("M7 38q20-8 25.5 14v4Q16 52 7 38", PAPER) + eye(23, 35)}`)}
    ${disc(32, 52, 3.6, INK)}`,
  ],
  [
    "#ffd0c2",
    `${shape("M14 60l5-30 18 6-2 27z", "#7d869e")}${line("M17 50l18 4", FLAME, 5)}
    ${shape("M18 30c0-14 16-16 23-7l16 7q2 6-5 7l-18 4q-16 1-16-11", "#98a1b8")}
    ${shape("M27 18Q14 12 6 24q10-1 14 6z", "#565e78")}${eye(35, 26)}${disc(56, 31, 2.8, INK)}
    ${line("M50 36l-11-1", INK, 1.4)}`,
  ],
  [
    "#17948a",
    `${mirrored(disc(16, 18, 7, GOLD) + disc(16, 18, 3.5, INK))}
    ${shape("M32 14c28 0 24 41 0 41S4 14 32 14", GOLD)}${shape("M32 39c14 0 12 16 0 16s-14-16 0-16", PAPER)}
    ${mirrored(eye(24, 32) + line("M26 34q1 5-3 11M32 44q0 6-5 5", INK, 1.7) + line("M28 19v0M23 23v0M17 35v0M18 41v0M17 28v0M32 24v0", "#7a3b1d", 2.8))}
    ${shape("M27.5 40h9L32 45z", INK)}`,
  ],
  [
    "#f4704f",
    `${shape("M8 64q5-18 6-33C16 8 46 8 49 27l-4 14q0 9 6 23z", "#343a5e")}
    ${shape("M24 64q-4-20 4-29l4 10q6 0 7-9l7-1q-3 12 5 29z", PAPER)}
    ${shape("M44 25q16 0 12 16-4-7-14-5z", GOLD)}${disc(36, 27, 5, GOLD)}${eye(36.5, 27)}
    ${line("M29 21l13 4", "#343a5e", 3)}`,
  ],
];

/**
 * A round picture of a built-in bot.
 * @param {number | string} level 1 to 8. Other bots look like level 5.
 */
export function botPortrait(level) {
  const [ground, art] = ANIMALS[Number(level) - 1] ?? ANIMALS[4];
  return svg("0 0 64 64", "portrait", disc(32, 32, 32, ground) + art + MOODS);
}
