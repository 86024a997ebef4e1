/** How names move: they pop in, and slide when their order changes. */

import { isCalm } from "../../table/drawing/sprite.js";

const EASE = "cubic-bezier(.2,.8,.2,1)";

/** @param {Element} element */
export function pop(element, from = 0.3) {
  if (isCalm()) return;
  const easing = "cubic-bezier(.3,1.7,.5,1)";
  element.animate({ transform: [`scale(${from})`, "none"] }, { duration: 450, easing });
}

/**
 * Gives `parent` these children. Those that stay keep the focus, and slide to their new places.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function reorder(parent, children, animated = true) {
  const present = /** @type {HTMLElement[]} */ ([...parent.children]);
  if (present.length === children.length && present.every((each, i) => each === children[i]))
    return;
  const moving = animated && !isCalm() && present.length > 0;
  const before = new Map(moving ? present.map((each) => [each, each.offsetTop]) : []);
  const focused = document.activeElement;
  for (const each of present) if (!children.includes(each)) each.remove();
  for (const [i, child] of children.entries()) {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  }
  if (focused instanceof HTMLElement && parent.contains(focused)) {
    focused.focus({ preventScroll: true });
  }
  const after = moving ? children.map((child) => child.offsetTop) : [];
  for (const [i, top] of after.entries()) {
    const rise = (before.get(children[i]) ?? Number.NaN) - top;
    if (!rise && before.has(children[i])) continue;
    const frames = rise ? { transform: [`translateY(${rise}px)`, "none"] } : { opacity: [0, 1] };
    children[i].animate(frames, { duration: 600, easing: EASE });
  }
}
