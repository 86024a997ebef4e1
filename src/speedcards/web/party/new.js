/** `/party`: the host makes a party. */

import { load, problemLine, requestButton } from "../community/widgets.js";
import { h, loadStyles } from "../dom.js";
import { rememberSeat } from "../held/seat-secrets.js";
import { group, nameField, toggle } from "../pages/forms.js";
import { heading, showPage } from "../pages/shell.js";
import { navigate } from "../router.js";
import { say, sayFromServer } from "../say.js";
import { settings } from "../settings.js";
import { rememberOwnName } from "./link/membership.js";
import { PartySession } from "./link/session.js";
import { fetchOptions, planForm } from "./plan-form.js";

loadStyles(new URL("./party.css", import.meta.url));

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {PartySession | undefined} */
  let session;
  const choices = { plays: true, typed_names: true };

  /** @param {import("./link/protocol.js").Plan} plan */
  const make = (plan) =>
    new Promise((resolve, reject) => {
      const name = settings.name.trim();
      session = new PartySession({ type: "host", plan, name, ...choices });
      session.listen((event) => {
        if (event.type !== "entered" && event.type !== "error" && event.type !== "dropped") return;
        session?.close();
        if (event.type === "error") return reject(new Error(sayFromServer(event.message, event)));
        if (event.type !== "entered") {
          return reject(new Error(say("The server can’t be reached. Check your connection.")));
        }
        rememberSeat(event.party, event.secret);
        rememberOwnName(event.party, name);
        resolve(navigate(`/p/${event.party}`, {}, { replace: true }));
      });
      session.open();
    });

  async function form() {
    const { picker, format, rules, read } = planForm(await fetchOptions());
    const problem = problemLine();
    const people = group(
      say("People"),
      toggle(say("I play too"), say("Or only run the party"), true, (plays) =>
        Object.assign(choices, { plays }),
      ),
      nameField(),
      toggle(say("Generated names only"), say("Nobody types a name"), false, (on) =>
        Object.assign(choices, { typed_names: !on }),
      ),
    );
    const submit = requestButton("button primary large", [say("Make the party")], problem, () =>
      make(read()),
    );
    return [
      h("h2", { class: "visually-hidden" }, say("Game options")),
      picker,
      format,
      people,
      rules,
      h("div", { class: "party-submit" }, problem, submit),
    ];
  }

  const panel = h("div", { class: "panel site-panel party-form" });
  const about = say("A tournament for a class or a family. Everybody joins with one code.");
  showPage(root, say("Host a party"), [heading(say("Host a party"), about)], panel);
  load(panel, form);
  return () => session?.close();
}
