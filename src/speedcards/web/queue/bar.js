/** The bar above every page while a search goes on behind it. An offer appears in it. */

import { icon } from "../art/icons.js";
import { h, loadStyles } from "../dom.js";
import { GAMES } from "../games/registry.js";
import { say } from "../say.js";
import { setLabel, setText } from "../table/drawing/text.js";
import { inGame, termsOf } from "../table/terms.js";
import { player } from "./activity.js";
import { search } from "./search.js";

const styled = loadStyles(new URL("./bar.css", import.meta.url));

/** Nobody is kept waiting for a player who has walked away. */
const IDLE_MS = 10 * 60_000;
/** A tap that was meant for the last buttons does not land on the new ones. */
const SETTLING_MS = 400;
const OUTCOME_MS = 8000;
/** To play on into this last part of an offer is to choose "After this". */
const LAST_CALL_MS = 10_000;
const PARTY_PAGE = /^\/p\//;
const OFFERS = [say("Another player is looking."), say("A player is waiting!")];

function makeRow() {
  const words = h("p");
  const now = h("button", { class: "button primary" }, say("Play now"));
  const later = h("button", { class: "button" }, say("After this"));
  const close = h("button", { class: "button quiet square" }, icon("close"));
  const buttons = h("div", { class: "queue-actions" }, now, later, close);
  return { element: h("div", { class: "queue-row" }, words, buttons), words, now, later, close };
}

const row = makeRow();
// The bar is always as tall as an offer, so that one's arrival moves no card.
const spacer = makeRow();
spacer.element.classList.add("spacer");
spacer.words.append(OFFERS[0]);
const bar = h("aside", { class: "queue-bar", "aria-label": say("Quick match") });
bar.append(row.element, spacer.element);
row.words.setAttribute("role", "status");
row.now.onclick = () => search.accept();
row.later.onclick = () => search.postpone();
row.close.onclick = () => (search.stage ? search.decline() : search.stop());

let touchedAt = Date.now();
let [settling, forgetting] = [0, 0];

/** @param {boolean} resting Whether a timed game must not be interrupted. */
function wordsFor(resting) {
  const { place, stage, offer, news, outcome, failure, dropped } = search;
  if (failure?.code === "replaced") return say("You are looking in another tab now.");
  if (failure) return say("The search has stopped.");
  if (resting) return say("Your search goes on after this deal.");
  if (dropped) return say("The connection dropped. Trying again…");
  if (stage === "offered") return OFFERS[Number(offer?.waiting)];
  if (stage === "later") return say("You will be asked again after this.");
  if (stage === "accepted") return news?.why === "asked" ? say("Asking them…") : say("One moment…");
  if (outcome === "finishing") return say("They are finishing a game. Play on until then.");
  if (outcome === "gone") return say("They cannot play just now. Still looking…");
  return say("{game}: still looking for an opponent…", {
    game: place ? GAMES[place.game].name : "",
  });
}

const isBusy = () => Boolean(player.activity?.busy || inGame(player.activity?.table));

/** @param {Event} event */
function noteTouch({ target }) {
  touchedAt = Date.now();
  if (search.stage !== "offered" || bar.contains(/** @type {Node} */ (target))) return;
  // Somebody in a race has no hand free to answer, and has not said no.
  if (isBusy() && touchedAt > (search.offer?.endsAt ?? 0) - LAST_CALL_MS) search.postpone();
}

function follow() {
  const { table } = player.activity ?? {};
  const { apart, shared, daily } = termsOf(table);
  if (!search.place || search.inFront) return bar.remove();
  const inCompany = apart || shared || PARTY_PAGE.test(location.pathname);
  if (inCompany || Date.now() - touchedAt > IDLE_MS) return search.stop();
  const busy = isBusy();
  if (search.stage === "later" && !busy) return search.postpone(false);
  // Leaving a daily deal would use up a pause, or run its clock.
  const resting = daily && table?.phase !== "over";
  if (!search.failure) search.connect(!resting && !document.hidden);
  draw(busy, resting);
}

/** @type {(busy: boolean, resting: boolean) => void} */
function draw(busy, resting) {
  const { stage, outcome, failure } = search;
  const focused = bar.contains(document.activeElement) && document.activeElement;
  setText(row.words, wordsFor(resting));
  row.now.hidden = stage !== "offered" && stage !== "later";
  row.later.hidden = stage !== "offered" || !busy;
  setLabel(row.close, stage ? say("No thanks") : failure ? say("Close") : say("Stop looking"));
  row.close.title = row.close.getAttribute("aria-label") ?? "";
  if (!bar.isConnected) document.body.prepend(bar);
  if (bar.dataset.stage === stage) return;
  bar.dataset.stage = stage;
  bar.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => bar.classList.remove("settling"), SETTLING_MS);
  // A button that kept the focus would take the space bar from the game.
  const game = /** @type {HTMLElement | null} */ (document.querySelector(".table-play"));
  if (focused) (game ?? row.close).focus({ preventScroll: true });
  clearTimeout(forgetting);
  if (outcome) forgetting = setTimeout(() => Object.assign(search, { outcome: "" }), OUTCOME_MS);
}

styled.then(() => {
  player.onChange = follow;
  search.listeners.add(follow);
  document.addEventListener("visibilitychange", follow);
  for (const type of ["pointerdown", "click", "keydown"]) {
    addEventListener(type, noteTouch, { capture: true, passive: true });
  }
  follow();
});
