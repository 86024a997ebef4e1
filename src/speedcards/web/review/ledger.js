/** A table that a game adds to its analysis. */

import { icon } from "../art/icons.js";
import { h } from "../dom.js";

/** @type {(ledger: import("../games/pages.js").Ledger, jump: import("./review.js").Jump) => HTMLElement} */
export function ledgerTable({ columns, rows }, jump) {
  const lines = rows.map(({ cells: [first, ...rest], mark, tag }) => {
    const name = `${columns[0]} ${first}`;
    const button = { class: "button quiet", "aria-label": name, onclick: () => mark && jump(mark) };
    return h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        mark ? h("button", button, first, icon("next")) : first,
        tag && h("small", {}, tag),
      ),
      rest.map((cell, i) => h("td", { "data-name": columns[i + 1] }, h("bdi", {}, cell))),
    );
  });
  const headings = columns.map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "review-figures review-ledger" },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, lines),
  );
}
