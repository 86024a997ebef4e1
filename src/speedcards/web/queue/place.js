/** A tab's place in quick match, as it is kept through a reload. */

import { gamesIn } from "../games/registry.js";
import { KEY } from "./activity.js";

/**
 * @typedef {object} Place Its times are on the wall clock.
 * @property {import("../games/registry.js").Game} game
 * @property {number} since
 * @property {[id: string, at: number][]} declined
 */

const VERSION = 1;
/** A browser that restores a tab restores its storage too, perhaps days later. */
const STALE_MS = 2 * 60_000;

/** @returns {Place | null} */
export function recallPlace() {
  try {
    const { version, at, game, since, declined } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    const fresh = version === VERSION && Date.now() - at < STALE_MS && Number.isInteger(since);
    /** @type {Place["declined"]} */
    const usable = [...declined].filter(([id]) => typeof id === "string");
    if (fresh && gamesIn("match").includes(game)) return { game, since, declined: usable };
  } catch {
    // Forbidden, or not ours to read.
  }
  keepPlace(null);
  return null;
}

/** @param {Place | null} place */
export function keepPlace(place) {
  try {
    if (!place) return sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, at: Date.now(), ...place }));
  } catch {
    // Then the place lasts until a reload.
  }
}
