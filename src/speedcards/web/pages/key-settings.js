import { fill, h } from "../dom.js";
import { bindings, keyLabel, layoutKnown } from "../keys.js";
import { settings, updateSettings } from "../settings.js";
import { group, openDialog, row, segments } from "./forms.js";

/** @typedef {import("../keys.js").Cluster} Cluster */

/** @type {Record<string, string>} */
const ACTION_NAMES = {
  card0: "Card 1",
  card1: "Card 2",
  card2: "Card 3",
  card3: "Card 4",
  card4: "Card 5",
  pileLeft: "Left pile",
  pileRight: "Right pile",
  draw: "Draw",
  ready: "Ready",
  shout: "Shout “Speed!”",
  sort: "Sort my hand",
  readPiles: "Read the piles",
  readHand: "Read my hand",
};

/** @type {Record<Cluster, string>} */
const CLUSTER_NAMES = { solo: "Keys", left: "Player 1", right: "Player 2" };

/** Keys that move the focus or make chords. */
const RESERVED = /^(Tab|Shift|Control|Alt|Meta|OS|CapsLock|ContextMenu|F\d|$)/;

const INSTRUCTION = "Pick an action, then press its new key.";

/**
 * Binds a key. An action that had it takes the old key in exchange, so that none is left without.
 * @param {Cluster[]} clusters Those in use together.
 * @param {string} target As `solo.draw`.
 * @param {string} code
 * @returns {string | undefined} The action that it changed places with.
 */
function rebind(clusters, target, code) {
  const bound = new Map(
    clusters.flatMap((cluster) =>
      Object.entries(bindings(cluster)).map(([action, key]) => [`${cluster}.${action}`, key]),
    ),
  );
  const holder = [...bound.keys()].find((name) => name !== target && bound.get(name) === code);
  const exchange = holder ? { [holder]: String(bound.get(target)) } : {};
  updateSettings({ keys: { ...settings.keys, ...exchange, [target]: code } });
  return holder?.split(".")[1];
}

export async function openKeySettings() {
  await layoutKnown;
  /** @type {Cluster[]} */
  let clusters = ["solo"];
  /** @type {(() => void)[]} */
  let relabels = [];
  const list = h("div");
  const status = h("p", { class: "muted", role: "status" }, INSTRUCTION);

  /** @type {(cluster: Cluster, action: import("../keys.js").KeyAction) => HTMLElement} */
  function keyRow(cluster, action) {
    const name = ACTION_NAMES[action] ?? action;
    const button = h("button", { class: "button" });
    let listening = false;
    const relabel = () => {
      const key = listening ? "…" : keyLabel(bindings(cluster)[action] ?? "");
      const owner = cluster === "solo" ? "" : `${CLUSTER_NAMES[cluster]}, `;
      button.textContent = key;
      button.setAttribute("aria-label", `${owner}${name}: ${key}`);
      button.setAttribute("aria-pressed", String(listening));
    };
    /** @type {(on: boolean, message: string) => void} */
    const listen = (on, message) => {
      listening = on;
      status.textContent = message;
      for (const each of relabels) each();
    };
    button.addEventListener("click", () => {
      button.focus();
      listen(true, `Press a key for “${name}”, or Escape.`);
    });
    button.addEventListener("blur", () => listening && listen(false, INSTRUCTION));
    // Space clicks a button when it comes up, which would start listening all over again.
    let spaceTaken = false;
    button.addEventListener("keyup", (event) => spaceTaken && event.preventDefault());
    button.addEventListener("keydown", (event) => {
      spaceTaken = event.code === "Space" && (listening || (event.repeat && spaceTaken));
      const chord = event.ctrlKey || event.metaKey || event.altKey;
      if (!listening || chord || RESERVED.test(event.code)) return;
      event.preventDefault();
      if (event.repeat) return;
      if (event.code === "Escape") return listen(false, INSTRUCTION);
      const other = rebind(clusters, `${cluster}.${action}`, event.code);
      const swap = other ? `, swapped with “${ACTION_NAMES[other] ?? other}”` : "";
      listen(false, `“${name}” is now ${keyLabel(event.code)}${swap}.`);
    });
    relabels.push(relabel);
    relabel();
    return row(name, "", button);
  }

  /** @param {Cluster[]} chosen */
  function show(chosen) {
    clusters = chosen;
    relabels = [];
    const groups = clusters.map((cluster) => {
      const actions = /** @type {import("../keys.js").KeyAction[]} */ (
        Object.keys(bindings(cluster))
      );
      const rows = actions.map((action) => keyRow(cluster, action));
      return group(CLUSTER_NAMES[cluster], h("div", { class: "form-keys" }, rows));
    });
    fill(list, groups);
  }

  const reset = () => {
    updateSettings({ keys: {} });
    status.textContent = "Every key is back in its usual place.";
    show(clusters);
  };
  /** @type {[Cluster[], string][]} */
  const modes = [
    [clusters, "One player"],
    [["left", "right"], "Two players"],
  ];
  show(clusters);
  return openDialog("Keys", () => [
    segments("Players at the keyboard", modes, clusters, show),
    list,
    h(
      "div",
      { class: "form-submit form-note" },
      status,
      h("button", { class: "button", onclick: reset }, "Reset"),
    ),
  ]);
}
