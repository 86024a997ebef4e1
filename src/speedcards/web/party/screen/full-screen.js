/** The big screen's one button. */

import { h, svg } from "../../dom.js";
import { say } from "../../say.js";

const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/**
 * Null where the browser has no full screen, as on an iPhone.
 * @param {AbortSignal} signal Leaves full screen.
 */
export function fullScreenButton(signal) {
  // Safari before 16.4 has these only with a prefix.
  const page = /** @type {any} */ (document);
  const root = page.documentElement;
  const enter = root.requestFullscreen ?? root.webkitRequestFullscreen;
  const exit = page.exitFullscreen ?? page.webkitExitFullscreen;
  if (!enter || !(page.fullscreenEnabled || page.webkitFullscreenEnabled)) return null;
  const isFull = () => Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
  // If the browser refuses, the window's own controls still work.
  const toggle = () => (isFull() ? exit.call(page) : enter.call(root))?.catch(() => {});
  const label = say("Full screen");
  const button = h(
    "button",
    { class: "screen-full", title: label, "aria-label": label, onclick: toggle },
    svg("0 0 24 24", "icon", `<path d="${CORNERS}"/>`),
  );
  const follow = () => button.setAttribute("aria-pressed", String(isFull()));
  for (const type of ["fullscreenchange", "webkitfullscreenchange"]) {
    document.addEventListener(type, follow, { signal });
  }
  signal.addEventListener("abort", () => isFull() && toggle());
  follow();
  return button;
}
