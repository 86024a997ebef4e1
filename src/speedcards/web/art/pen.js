/** The inks and strokes that our pictures share. Each function returns SVG markup. */

export const INK = "#1b1a33";
export const PAPER = "#fffdf7";
export const GOLD = "#ffc531";
export const FLAME = "#d6351c";
export const TEAL = "#17948a";

/** @type {(count: number, draw: (i: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");
/** @type {(d: string, fill: string, more?: string) => string} */
export const shape = (d, fill, more = "") => `<path d="${d}" fill="${fill}" ${more}/>`;
/** @type {(d: string, colour: string, width: number) => string} */
export const line = (d, colour, width) =>
  shape(d, "none", `stroke="${colour}" stroke-width="${width}"`);
/** @type {(x: number, y: number, radius: number, fill: string) => string} */
export const disc = (x, y, radius, fill) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
/** @type {(x: number, y: number, scale: number, art: string) => string} */
export const at = (x, y, scale, art) =>
  `<g transform="translate(${x} ${y})scale(${scale})">${art}</g>`;
