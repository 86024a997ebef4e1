/** What a player can do with their profile: move it, download it, delete it, and block others. */

import { icon } from "../art/icons.js";
import { fill, h } from "../dom.js";
import { openDialog, row } from "../pages/forms.js";
import { post, remove } from "./api.js";
import { copyable, panel, problemLine, requestButton } from "./widgets.js";

/** @import { Blocks, Me } from "./answers.js" */

/**
 * Asks before a step that is hard to take back.
 * @type {(title: string, warning: string, verb: string, act: () => Promise<unknown>) => void}
 */
function confirmFirst(title, warning, verb, act) {
  const problem = problemLine();
  openDialog(title, (close) => [
    h("p", {}, warning),
    problem,
    h(
      "div",
      { class: "form-submit" },
      h("button", { class: "button", onclick: close }, "Cancel"),
      requestButton("button primary", [verb], problem, () => act().then(close)),
    ),
  ]);
}

/**
 * @param {Me} me
 * @param {() => void} changed This browser now has another profile.
 */
export function accountPanel(me, changed) {
  const problem = problemLine();
  let hasCode = me.has_recovery_code;
  const makeCode = async () => {
    const { code } = await post("/me/recovery-code");
    hasCode = true;
    showCode(code);
  };
  const askForCode = async () =>
    hasCode
      ? confirmFirst(
          "Make a new code?",
          "Your old recovery code will stop working.",
          "Make a new code",
          makeCode,
        )
      : makeCode();
  const askToDelete = () =>
    confirmFirst(
      "Delete your profile?",
      `${me.name}’s history, ratings and ladder will be gone for good, on every device. You will start again with a new name.`,
      "Delete for good",
      () => remove("/me").then(changed),
    );
  return panel(
    "Your profile",
    h(
      "div",
      { class: "profile-account" },
      row(
        "Recovery code",
        "Takes this profile to another device",
        requestButton("button", ["Get a code"], problem, askForCode),
      ),
      row(
        "Played before?",
        "Bring your profile to this device",
        h("button", { class: "button", onclick: () => askToRecover(changed) }, "Use a code"),
      ),
      row(
        "Your games",
        "Every record, in one zip file",
        h("a", { class: "button", href: "/api/me/games.zip", download: true }, "Download"),
      ),
      row(
        "Start again",
        "Remove this profile for good",
        h("button", { class: "button", onclick: askToDelete }, "Delete"),
      ),
    ),
    problem,
  );
}

/** @param {string} code */
function showCode(code) {
  openDialog("Your recovery code", () => [
    h("p", {}, "Write it down: it is shown only now. Anyone who has it can use your profile."),
    h("div", { class: "profile-code" }, copyable(code, "Copy the code")),
  ]);
}

/** @param {() => void} changed */
function askToRecover(changed) {
  const problem = problemLine();
  const field = h("input", {
    class: "input",
    "aria-label": "Recovery code",
    placeholder: "XXXX-XXXX-XXXX-XXXX",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    autofocus: true,
  });
  const recover = () => post("/me/recover", { code: field.value }).then(changed);
  openDialog("Use a recovery code", (close) => [
    h(
      "p",
      {},
      "That profile replaces the one on this device. To keep this one too, get its code first.",
    ),
    h(
      "form",
      { class: "site-stack" },
      field,
      problem,
      requestButton("button primary", ["Bring my profile here"], problem, () =>
        recover().then(close),
      ),
    ),
  ]);
}

/** @type {(gameId: string, name: string, blocked: (blocks: Blocks) => void) => void} */
export function askToBlock(gameId, name, blocked) {
  confirmFirst(
    "Block this player?",
    `Quick match will never pair you with ${name} again. They are not told, and you can undo it on your profile.`,
    "Block",
    () => post("/me/blocks", { game: gameId }).then(blocked),
  );
}

/**
 * The list of blocked players, which shows only while there are some.
 * @param {Blocks} first
 */
export function blocksPanel(first) {
  const list = h("ul", { class: "site-list profile-blocks" });
  const problem = problemLine();
  const element = panel("Blocked players", list, problem);
  /** @param {Blocks} answer */
  function update({ blocks }) {
    element.hidden = !blocks.length;
    const rows = blocks.map(({ id, name }) => {
      const label = [icon("close"), "Unblock", h("span", { class: "visually-hidden" }, ` ${name}`)];
      const unblock = () => remove(`/me/blocks/${id}`).then(update);
      return h("li", {}, h("b", {}, name), requestButton("button quiet", label, problem, unblock));
    });
    fill(list, rows);
  }
  update(first);
  return { element, update };
}
