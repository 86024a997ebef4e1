/**
 * What the player is doing, for the bar that keeps their place in quick match. Every page loads
 * this, and only a tab that is looking for an opponent loads the rest of the folder.
 *
 * @typedef {object} Activity
 * @property {import("../table/link/protocol.js").Table | null} [table]
 * @property {boolean} [busy] Whether something that is not a table's game is under way.
 * @property {() => void} pause
 */

export const KEY = "speedcards.looking";

/** @type {{ activity: Activity | null, onChange(): void }} */
export const player = {
  activity: null,
  onChange() {
    try {
      if (sessionStorage.getItem(KEY)) import("./bar.js").catch(() => {});
    } catch {
      // Storage is forbidden, so no search outlives a reload.
    }
  },
};

/** @param {Activity | null} activity */
export function nowDoing(activity) {
  player.activity = activity;
  player.onChange();
}
