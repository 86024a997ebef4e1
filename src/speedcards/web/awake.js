/** Keeps the screen from dimming, where the browser can. */

/** Those that want it. @type {Set<string>} */
const wanting = new Set();
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function follow() {
  // The browser takes the lock away from a hidden page.
  if (wanting.size && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @param {boolean} awake */
export function keepAwake(awake, who = "table") {
  if (wanting.has(who) === awake) return;
  wanting[awake ? "add" : "delete"](who);
  follow();
}

document.addEventListener("visibilitychange", follow);
// Safari refuses a page that has not been tapped just now.
addEventListener("pointerup", async () => {
  const asked = lock;
  if (!asked || (await asked)?.released === false || lock !== asked) return;
  lock = undefined;
  follow();
});
