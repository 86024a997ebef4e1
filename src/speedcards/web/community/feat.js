/** The banner for a first win or a new best. */

import { icon } from "../art/icons.js";
import { h, loadStyles } from "../dom.js";
import { play } from "../sound.js";

loadStyles(new URL("./feat.css", import.meta.url));

const KEY = "speedcards.celebrated";
/** The tune of a win comes first. */
const FANFARE_AFTER_MS = 900;
/** @type {import("../sound.js").Note[]} */
const FANFARE = [784, 988, 1175, 1568].map((hertz, i) => [
  "triangle",
  FANFARE_AFTER_MS + i * 90,
  i === 3 ? 500 : 140,
  hertz,
  hertz,
  0.2,
]);

let celebrated = "";

/** @param {string} id */
function isNews(id) {
  let known = celebrated === id;
  celebrated = id;
  try {
    known ||= localStorage.getItem(KEY) === id;
    localStorage.setItem(KEY, id);
  } catch {
    // Without storage, a reload celebrates again.
  }
  return !known;
}

/**
 * It moves and sounds only once. After a reload or Back, it only says what happened.
 * @param {string} sentence
 * @param {string} id Of the game or score.
 */
export function featBanner(sentence, id) {
  const fresh = isNews(id);
  if (fresh) play(FANFARE);
  return h("p", { class: fresh ? "site-feat fresh" : "site-feat" }, icon("trophy"), sentence);
}
