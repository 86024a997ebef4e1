/** A shower of little cards over the podium, as the winner appears. */

import { h } from "../../dom.js";
import { isCalm } from "../../table/drawing/sprite.js";

const CARDS = 48;
const AFTER_MS = 1400;

export function confetti() {
  const shower = h("div", { class: "screen-confetti" });
  for (let i = 0; i < (isCalm() ? 0 : CARDS); i++) {
    const card = shower.appendChild(h("i"));
    card.style.left = `${((i + Math.random()) / CARDS) * 100}%`;
    const [drift, spin] = [Math.random() * 16 - 8, Math.random() * 1400 - 700];
    const transform = ["none", `translate(${drift}vw, 110vh) rotate(${spin}deg)`];
    const timing = {
      delay: AFTER_MS + Math.random() * 2500,
      duration: 2200 + Math.random() * 1500,
    };
    card.animate({ transform }, { ...timing, easing: "ease-in" }).onfinish = () => card.remove();
  }
  return shower;
}
