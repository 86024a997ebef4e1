/**
 * Key bindings, by position (`KeyboardEvent.code`), so that every layout plays alike.
 * `solo` is for one player; `left` and `right` share a keyboard.
 *
 * @typedef {"solo" | "left" | "right"} Cluster
 * @typedef {"card0" | "card1" | "card2" | "card3" | "card4" | "pileLeft" | "pileRight" | "draw"
 *   | "ready" | "shout" | "sort" | "readPiles" | "readHand"} KeyAction
 * @typedef {Partial<Record<KeyAction, string>>} Bindings
 */

import { settings } from "./settings.js";

/** @type {KeyAction[]} */
const ACTIONS = [
  "card0",
  "card1",
  "card2",
  "card3",
  "card4",
  "pileLeft",
  "pileRight",
  "draw",
  "ready",
  "shout",
  "sort",
  "readPiles",
  "readHand",
];

/** Each cluster's keys, in the order of `ACTIONS`. */
const DEFAULT_KEYS = {
  solo: "KeyA KeyS KeyD KeyF KeyG ArrowLeft ArrowRight Space KeyR KeyE KeyT KeyP KeyH",
  left: "KeyQ KeyW KeyE KeyR KeyT KeyA KeyS KeyD KeyF KeyC KeyX",
  right: "KeyY KeyU KeyI KeyO KeyP KeyH KeyJ KeyK KeyL KeyM KeyN",
};

/**
 * @param {Cluster} cluster
 * @returns {Bindings}
 */
export function bindings(cluster) {
  const codes = DEFAULT_KEYS[cluster].split(" ");
  return Object.fromEntries(
    codes.map((code, i) => [ACTIONS[i], settings.keys[`${cluster}.${ACTIONS[i]}`] ?? code]),
  );
}

/**
 * What a key press means. Browser shortcuts and typing mean nothing. A held key (`event.repeat`)
 * still has its action, so that the caller can stop the page scrolling before ignoring it.
 * @param {KeyboardEvent} event
 * @param {Cluster} cluster
 */
export function keyAction(event, cluster) {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const bound = bindings(cluster);
  return ACTIONS.find((action) => bound[action] === event.code);
}

/** @type {Map<string, string>} */
let layout = new Map();

/** Settles once `keyLabel` knows the keyboard's layout, or that the browser keeps it to itself. */
export const layoutKnown = (async () => {
  try {
    layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
  } catch {
    // Only Chromium tells, and only in a secure context. The labels are then a US keyboard's.
  }
})();

/** @type {Record<string, string>} */
const SYMBOLS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/**
 * What is printed on a key.
 * @param {string} code
 */
export function keyLabel(code) {
  const plain = code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
  return layout.get(code)?.toUpperCase() ?? SYMBOLS[code] ?? plain;
}
