import { h } from "../dom.js";
import { openDialog } from "../pages/forms.js";
import { say } from "../say.js";
import { problemLine, requestButton } from "./widgets.js";

/**
 * Asks before a step that is hard to take back.
 * @type {(title: string, warning: string, verb: string, act: () => Promise<unknown>) => void}
 */
export function confirmFirst(title, warning, verb, act) {
  const problem = problemLine();
  openDialog(title, (close) => [
    h("p", {}, warning),
    problem,
    h(
      "div",
      { class: "form-submit" },
      h("button", { class: "button", onclick: close }, say("Cancel")),
      requestButton("button primary", [verb], problem, () => act().then(close)),
    ),
  ]);
}
