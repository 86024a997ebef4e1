/** The replay pages: a stored game at `/g/ID`, and a record file at `/replay`. */

import { icon } from "../art/icons.js";
import { get, post } from "../community/api.js";
import { emptyList, problemLine } from "../community/widgets.js";
import { fill, h } from "../dom.js";
import { heading, showPage } from "../pages/shell.js";
import { navigate } from "../router.js";
import { settings } from "../settings.js";
import { showReplay } from "./viewer.js";

/** @import { ApiError } from "../community/api.js" */
/** @import { Review } from "./review.js" */

const LARGEST_FILE_BYTES = 5_000_000;

/**
 * @param {HTMLElement} root
 * @param {import("../router.js").Route} route
 */
export function mount(root, { params: { id }, state }) {
  let mounted = true;
  let stop = () => {};
  /** @param {Review} review */
  const show = (review) => {
    if (mounted) stop = showReplay(root, review, state);
  };
  if (id) {
    showPage(root, "Replay", [heading("Replay", "Fetching the game…")]);
    get(`/games/${id}`).then(show, (error) => mounted && showRefusal(root, error));
  } else {
    const about = "Watch any game again from its record, with both hands showing.";
    showPage(root, "Replay a file", [heading("Replay a file", about)], filePicker(show));
  }
  return () => {
    mounted = false;
    stop();
  };
}

/** @type {(root: HTMLElement, error: ApiError) => void} */
function showRefusal(root, { code, message, game }) {
  const style = { class: "button primary large" };
  const retry = () => navigate(location.pathname, history.state, { replace: true });
  const [title, way] = {
    daily_closed: ["No peeking", h("a", { ...style, href: `/daily/${game}` }, "Play today’s deal")],
    not_found: ["No such game", h("a", { ...style, href: "/profile" }, "See your games")],
  }[code] ?? ["The replay did not load", h("button", { ...style, onclick: retry }, "Try again")];
  showPage(root, "Replay", [heading(title, "")], emptyList(settings.setup.game, message, way));
}

/** @param {(review: Review) => void} show */
function filePicker(show) {
  const problem = problemLine();
  /** @param {File} [file] */
  const open = async (file) => {
    if (!file) return;
    fill(problem);
    try {
      if (file.size > LARGEST_FILE_BYTES) throw new Error("A record is at most 5 MB.");
      show(await post("/review", file));
    } catch (error) {
      fill(problem, `${file.name} can’t be replayed. ${/** @type {Error} */ (error).message}`);
    }
  };
  const input = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", async () => {
    await open(input.files?.[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  });
  const choose = h(
    "button",
    { class: "button primary large", onclick: () => input.click() },
    icon("play"),
    "Choose a record",
  );
  const sentence =
    "Choose a .json record, or drop one here. You can download yours from your profile. The file is not kept.";
  const zone = h(
    "div",
    { class: "panel replay-drop" },
    emptyList(settings.setup.game, sentence, choose, input, problem),
  );
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    open(event.dataTransfer?.files[0]);
  });
  return zone;
}
