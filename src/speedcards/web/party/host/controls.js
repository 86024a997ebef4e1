/** All that the host can do, in one dialog that also opens over their own game. */

import { BOT_NAMES } from "../../bots.js";
import { problemLine, requestButton } from "../../community/widgets.js";
import { h } from "../../dom.js";
import { group } from "../../pages/forms.js";
import { formatNumber, say } from "../../say.js";
import { settings } from "../../settings.js";
import { liveToggle, openLiveDialog } from "../live-dialog.js";
import { openMember } from "../member-dialog.js";
import { Crowd } from "../show/crowd.js";
import { duringGame } from "../standings-dialog.js";
import { hostActions } from "./actions.js";

/** @import { Membership } from "../link/membership.js" */
/** @import { Part } from "../live-dialog.js" */

/** @param {Membership} session */
export function botAdder(session) {
  const problem = problemLine();
  const levels = BOT_NAMES.map((name, i) =>
    h(
      "option",
      { value: i + 1, selected: i + 1 === settings.botLevel },
      `${formatNumber(i + 1)} · ${name}`,
    ),
  );
  const level = h("select", { class: "input", "aria-label": say("The bot’s level") }, levels);
  const add = () => session.ask({ type: "add_bot", level: level.value });
  return h(
    "div",
    { class: "party-bots" },
    level,
    requestButton("button", [say("Add a bot")], problem, add),
    problem,
  );
}

/** @type {(session: Membership, problem: HTMLElement) => Part} */
export const playsToggle = (session, problem) =>
  liveToggle(session, problem, {
    label: say("I play too"),
    about: say("Or only run the party"),
    isOn: (_, { member }) => member.status !== "hosting",
    request: (plays) => ({ type: "configure", plays }),
  });

/** @type {(session: Membership) => Part} */
function switches(session) {
  const problem = problemLine();
  const toggles = [
    playsToggle(session, problem),
    liveToggle(session, problem, {
      label: say("Lock the party"),
      about: say("Nobody new can join"),
      isOn: ({ locked }) => locked,
      request: (locked) => ({ type: "configure", locked }),
    }),
    liveToggle(session, problem, {
      label: say("Generated names only"),
      about: say("Nobody types a name"),
      isOn: ({ generated_names }) => generated_names,
      request: (on) => ({ type: "configure", typed_names: !on }),
    }),
  ];
  return {
    element: h(
      "div",
      {},
      toggles.map(({ element }) => element),
      problem,
    ),
    update(party, you) {
      for (const each of toggles) each.update(party, you);
    },
  };
}

/** @param {Membership} session */
export const openControls = (session) =>
  openLiveDialog(say("Host’s controls"), session, (close) => {
    const crowd = new Crowd({ onPick: (member) => openMember(session, member) });
    const hint = h("p", { class: "party-hint muted" });
    /** @type {Part["update"]} */
    function update(party) {
      if (!session.isHost) return close();
      hint.textContent = party.generated_names
        ? say("Tap a name to move or remove that player.")
        : say("Tap a name to rename, move or remove that player.");
      crowd.update(party, session.me);
    }
    return [
      duringGame(session),
      hostActions(session, close),
      switches(session),
      {
        element: group(
          say("People"),
          h("div", { class: "site-stack party-people" }, hint, crowd.element, botAdder(session)),
        ),
        update,
      },
    ];
  });
