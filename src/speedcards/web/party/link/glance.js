/** A look at a party that does not count as arriving. */

import { Link } from "../../table/link/link.js";

/** @import { Failure } from "../../table/link/protocol.js" */
/** @import { Glimpse } from "./protocol.js" */

/**
 * Keeps trying until the server answers, once.
 * @param {{ party: string, secret?: string }} about
 * @param {(answer: Glimpse | Failure) => void} hear
 * @param {() => void} [onSilence]
 * @returns {() => void} Stops trying.
 */
export function glance(about, hear, onSilence) {
  const link = new Link(
    () => ({ type: "glance", ...about }),
    (/** @type {any} */ event) => {
      if (event.type === "dropped") onSilence?.();
      if (event.type !== "glimpse" && event.type !== "error") return;
      link.close();
      hear(event);
    },
  );
  link.open();
  return () => link.close();
}
