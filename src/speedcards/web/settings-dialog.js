import { h } from "./dom.js";
import {
  group,
  nameField,
  openDialog,
  row,
  segments,
  settingToggle,
  toggle,
} from "./pages/forms.js";
import { openKeySettings } from "./pages/key-settings.js";
import { settings, updateSettings } from "./settings.js";

/** @type {[typeof settings.theme, string][]} */
const THEMES = [
  ["auto", "Auto"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** @type {(key: "draw" | "ready", label: string, about: string) => HTMLElement} */
const assist = (key, label, about) =>
  toggle(label, about, settings.assists[key], (on) =>
    updateSettings({ assists: { ...settings.assists, [key]: on } }),
  );

/** Every change applies at once, so there is nothing to save or cancel. */
export function openSettings() {
  return openDialog("Settings", () => [
    nameField(),
    group(
      "Help at the table",
      assist("draw", "Draw for me", "Refill my hand after every card"),
      assist("ready", "Say when I’m stuck", "Ask for a flip when I have no play"),
      settingToggle("keepSorted", "Keep my hand sorted"),
      settingToggle("hints", "Hints", "Show the cards that fit, in unrated games"),
    ),
    group(
      "Look",
      row(
        "Theme",
        "",
        segments("Theme", THEMES, settings.theme, (theme) => updateSettings({ theme })),
      ),
      settingToggle("fourColour", "Four-colour deck", "Blue diamonds and green clubs"),
      settingToggle("leftHanded", "Left-handed layout"),
    ),
    group(
      "Sound and touch",
      settingToggle("sound", "Sounds"),
      settingToggle("voice", "Spoken “Speed!”", "Where this device has a voice"),
      settingToggle("vibration", "Vibration", "Where this device can"),
    ),
    group(
      "Keyboard",
      row(
        "Keys",
        "For one player, or two on one keyboard",
        h("button", { class: "button", onclick: openKeySettings }, "Change keys"),
      ),
    ),
  ]);
}
