import { icon } from "../art/icons.js";
import { h } from "../dom.js";
import { GAMES } from "../games.js";
import { heading, showPage } from "../pages/shell.js";
import { settings } from "../settings.js";
import { get } from "./api.js";
import { emptyList, gameTabs, load, panel, ranking } from "./widgets.js";
import { counted } from "./wording.js";

/** @import { Game } from "../settings.js" */
/** @import { Leaderboard } from "./answers.js" */

/** @param {HTMLElement} root */
export function mount(root) {
  const body = h("div");
  /** @param {Game} game */
  const show = (game) => load(body, async () => board(game, await get(`/leaderboard/${game}`)));
  const title = heading("Leaderboard", "The fastest hands on this site.");
  showPage(root, "Leaderboard", [title, gameTabs(settings.setup.game, show)], body);
  show(settings.setup.game);
  return () => {};
}

/** @type {(game: Game, leaderboard: Leaderboard) => HTMLElement} */
function board(game, { players, you, settles_after: needed }) {
  const rows = players.map((player) => ({
    ...player,
    cells: [player.games, h("b", {}, player.rating)],
  }));
  const standing = you?.settled
    ? `From ${counted(you.games, "rated game")}.`
    : `A rating joins the board after ${counted(needed.games, "rated game")} against at least ${counted(needed.opponents, "player")}. You have played ${you?.games ?? "none yet"}.`;
  return h(
    "div",
    { class: "site-columns aside" },
    panel(
      "Your rating",
      you && h("p", { class: "display site-big" }, you.rating, !you.settled && "?"),
      h("p", { class: "muted" }, standing),
      h(
        "a",
        { class: "button primary large", href: `/match/${game}` },
        icon("bolt"),
        "Quick match",
      ),
    ),
    panel(
      `Top ${GAMES[game].name} players`,
      rows.length
        ? ranking(["Games", "Rating"], rows)
        : emptyList(game, "Nobody is on the board yet. First place is free."),
    ),
  );
}
