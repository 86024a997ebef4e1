/** The room's panel about the member: their name and place, the last game, and a break. */

import { icon } from "../art/icons.js";
import { problemLine, requestButton } from "../community/widgets.js";
import { h } from "../dom.js";
import { say } from "../say.js";
import { settings } from "../settings.js";
import { play, soundDevice } from "../sound.js";
import { setText } from "../table/drawing/text.js";
import { playsToggle } from "./host/controls.js";
import { openMember } from "./member-dialog.js";
import { NameSlot } from "./show/name.js";
import { breakLabel, standingOf } from "./words.js";

/** @import { Membership } from "./link/membership.js" */
/** @import { Party, You } from "./link/protocol.js" */

/**
 * A browser stays silent until it is tapped, and after a reload nobody need tap until the deal.
 * Any tap will do, so this button only asks for one.
 * @param {AbortSignal} signal
 */
function soundButton(signal) {
  const onclick = () =>
    soundDevice()
      ?.resume()
      .then(() => play("ready"));
  const element = h(
    "button",
    { class: "button gold party-sound", onclick },
    icon("sound"),
    say("Tap for sound"),
  );
  function update() {
    const device = soundDevice();
    element.hidden = !settings.sound || !device || device.state === "running";
    device?.addEventListener("statechange", update, { signal });
  }
  return { element, update };
}

/**
 * @param {Membership} session
 * @param {() => void} askForPin
 */
export function ownCard(session, askForPin) {
  const stopping = new AbortController();
  const [name, standing, problem] = [
    new NameSlot(),
    h("p", { class: "party-standing" }),
    problemLine(),
  ];
  const news = h("p", { class: "party-news", role: "status" });
  const onclick = () => session.you && openMember(session, session.you.member, askForPin);
  const who = h("button", { class: "button quiet party-me", onclick }, name.element, icon("next"));
  const rest = requestButton("button", [], problem, () =>
    session.ask({ type: "rest", resting: !session.you?.resting }),
  );
  rest.dataset.action = "rest";
  const plays = playsToggle(session, problem);
  const sound = soundButton(stopping.signal);
  const element = h(
    "section",
    { class: "panel site-panel party-own", "aria-label": say("You") },
    h("div", {}, who, standing),
    news,
    plays.element,
    rest,
    problem,
    sound.element,
  );
  return {
    element,
    /** @param {string} sentence How the last game went. */
    tell: (sentence) => setText(news, sentence),
    stop: () => stopping.abort(),
    /** @type {(party: Party, you: You) => void} */
    update(party, you) {
      const { member, resting } = you;
      name.show(member);
      const hosting = member.status === "hosting";
      setText(standing, hosting ? say("Host") : standingOf(party, member));
      if (party.phase === "lobby") setText(news, "");
      setText(rest, breakLabel(party, you));
      rest.hidden = hosting || party.phase === "over" || !(resting || party.phase === "running");
      for (const kind of ["primary", "large"])
        rest.classList.toggle(kind, Boolean(resting) && !member.out);
      plays.update(party, you);
      plays.element.hidden = !session.isHost || party.phase !== "lobby";
      sound.update();
    },
  };
}
