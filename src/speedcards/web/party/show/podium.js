/** The first three places. Those who tie share a step. */

import { icon } from "../../art/icons.js";
import { fill, h, loadStyles } from "../../dom.js";
import { formatList, formatPlace, say } from "../../say.js";
import { placed } from "./members.js";
import { memberLabel, memberName } from "./name.js";

/** @import { Member, Party } from "../link/protocol.js" */

loadStyles(new URL("./podium.css", import.meta.url));

const MOST_ON_A_STEP = 4;

/**
 * The steps that somebody stands on, the highest first. Nobody gets there without having played,
 * except in a knockout that has run to its end.
 * @param {Party} party
 */
export function steps(party) {
  const champion = party.bracket?.at(-1)?.[0].winner;
  const earned = placed(party).filter(
    ({ games, points, number }) => games || points || number === champion,
  );
  return [1, 2, 3]
    .map((place) => ({ place, members: earned.filter((each) => each.place === place) }))
    .filter(({ members }) => members.length);
}

/** Who won, as a heading. @type {(party: Party, me?: number | null) => string} */
export function verdict(party, me = null) {
  const first = steps(party).find(({ place }) => place === 1)?.members ?? [];
  if (!first.length) return say("It ended with no winner");
  const mine = first.some(({ number }) => number === me);
  if (first.length === 1) {
    const name = memberLabel(first[0]);
    return mine ? say("You win!") : say("{name} wins!", { name });
  }
  if (mine) return say("You tie for first");
  if (first.length > 2) return say("{number} players tie for first", { number: first.length });
  return say("{names} tie for first", { names: formatList(first.map(memberLabel)) });
}

/** @type {(party: Party, step: { place: number, members: Member[] }, me: number | null) => HTMLElement} */
function stepOf({ plan }, { place, members }, me) {
  const shown = members.length > MOST_ON_A_STEP ? MOST_ON_A_STEP - 1 : MOST_ON_A_STEP;
  const meFirst = [...members].sort((a, b) => Number(b.number === me) - Number(a.number === me));
  const [more, count] = [members.length - shown, members[0].points ?? 0];
  return h(
    "li",
    { "data-medal": place, "data-sharing": Math.min(members.length, MOST_ON_A_STEP) },
    h(
      "div",
      { class: "show-winners" },
      meFirst.slice(0, shown).map(memberName),
      more > 0 && h("small", {}, say("and {count} other", "and {count} others", { count: more })),
    ),
    h(
      "div",
      { class: "show-step" },
      place === 1 && icon("trophy"),
      h("b", {}, formatPlace(place)),
      " ",
      plan.format !== "knockout" &&
        h("small", {}, say("{count} point", "{count} points", { count })),
    ),
  );
}

export class Podium {
  element = h("ol", { class: "show-list show-podium", "aria-label": say("Podium") });
  #drawnFor = "";

  /** @param {Party} party @param {number | null} [me] */
  update(party, me = null) {
    const all = steps(party);
    const shown = all.map(({ members }) => members.map((each) => [memberLabel(each), each.points]));
    const drawnFor = JSON.stringify([party.edition, shown]);
    if (drawnFor === this.#drawnFor) return;
    // It rises once, and not again when the host corrects a name.
    this.element.classList.toggle("rising", !this.#drawnFor.startsWith(`[${party.edition},`));
    this.#drawnFor = drawnFor;
    this.element.hidden = !all.length;
    const elements = all.map((step) => stepOf(party, step, me));
    fill(this.element, elements);
  }
}
