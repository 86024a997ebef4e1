/** A table's setup, as a row of short phrases. */

import { fill, h } from "../../dom.js";
import { say } from "../../say.js";
import { describeLength, describeRules } from "../../setup.js";
import { termsOf } from "../terms.js";
import { nameOf } from "../words.js";

/** @import { GameOptions } from "../../games/about.js" */
/** @import { Table } from "../link/protocol.js" */

/** @param {Table} table */
export function describeHandicap(table) {
  const { handicap = 0 } = table.setup;
  const [name, count] = [nameOf(table, handicap > 0 ? 0 : 1), Math.abs(handicap)];
  if (!count) return [];
  return [
    say("Handicap: {name} takes {count} card", "Handicap: {name} takes {count} cards", {
      name,
      count,
    }),
  ];
}

/** @param {GameOptions} offered */
export function setupChips(offered) {
  const element = h("ul", { class: "table-chips", "aria-label": say("Setup") });
  /** @param {Table} table */
  function update(table) {
    const { setup } = table;
    const phrases = [
      // A party's match is longer than its table's.
      ...(termsOf(table).party ? [] : [describeLength(setup)]),
      ...describeRules(setup, offered),
      ...describeHandicap(table),
    ];
    return fill(
      element,
      phrases.map((phrase) => h("li", {}, phrase)),
    );
  }
  return { element, update };
}
