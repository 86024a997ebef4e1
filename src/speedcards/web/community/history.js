import { icon } from "../art/icons.js";
import { h } from "../dom.js";
import { GAMES } from "../games/registry.js";
import { formatList, say, sayAs } from "../say.js";
import { askToBlock, blockableSeats } from "./account.js";
import { BRIEF_NOTES } from "./reasons.js";
import {
  avatar,
  emptyList,
  panel,
  problemLine,
  ratingChange,
  requestButton,
  tag,
} from "./widgets.js";
import { clock, dotted, ending, levelAt, namesIn, placeAmong, when } from "./wording.js";

/** @import { Game } from "../games/registry.js" */
/** @import { Blocks, History, Summary } from "./answers.js" */
/** @import { Requests } from "../api.js" */

/**
 * The player's games, a page at a time.
 * @param {Game} game
 * @param {History} firstPage
 * @param {number} played
 * @param {Requests} mine
 * @param {(blocks: Blocks) => void} blocked
 */
export function historyPanel(game, firstPage, played, mine, blocked) {
  if (!firstPage.games.length && !firstPage.damaged) {
    const play = h("a", { class: "button primary", href: "/" }, say("Play a game"));
    const sentence = played
      ? say("This site no longer has your earlier games. They still count in your totals.")
      : say("The games of {game} that you finish appear here, with their replays.", {
          game: GAMES[game].name,
        });
    return panel(say("Your games"), emptyList(game, sentence, play));
  }
  const list = h("ol", { class: "site-list profile-games" });
  const damage = h(
    "p",
    { class: "muted", hidden: true },
    say("Games that were damaged on the server are left out."),
  );
  const problem = problemLine();
  let next = firstPage.next;
  /** @param {History} page */
  const append = (page) => {
    const rows = page.games.map((summary) => row(summary, mine, blocked));
    list.append(...rows);
    if (page.damaged) damage.hidden = false;
    next = page.next;
    more.hidden = next === null;
    return rows;
  };
  const more = requestButton("button", [say("Show older games")], problem, async () => {
    const page = await mine.get(
      `/me/games?game=${game}&before=${encodeURIComponent(String(next))}`,
    );
    append(page)[0]?.querySelector("a")?.focus();
  });
  append(firstPage);
  return panel(say("Your games"), list, damage, more, problem);
}

/** @type {(summary: Summary, mine: Requests, blocked: (blocks: Blocks) => void) => HTMLElement} */
function row(summary, mine, blocked) {
  const { id, result, players } = summary;
  const me = players[summary.you ?? 0];
  const [words, tone] = outcome(summary);
  const note = BRIEF_NOTES[me.note ?? ""];
  const { picture, title, tags } = company(summary);
  const party = summary.opponent === "party" && tag(say("Party"));
  const facts = dotted(!result.places && ending(result), clock(result.duration_ms));
  const link = h(
    "a",
    { href: `/g/${id}` },
    picture,
    h(
      "span",
      {},
      h("b", {}, title, " ", summary.daily && tag(say("Daily")), party, tags),
      h("small", {}, h("b", { class: tone }, words), ` · ${facts}`),
    ),
    h("span", {}, me.rating && ratingChange(me.rating), h("small", {}, when(summary.date))),
    note && h("small", { class: "profile-note" }, note),
  );
  return h(
    "li",
    {},
    link,
    blockButton(summary, () => askToBlock(summary, blocked, mine)),
  );
}

/**
 * Whom the game was against.
 * @param {Summary} summary
 */
function company(summary) {
  const { players, opponent } = summary;
  const names = namesIn(summary);
  const others = [...players.keys()].filter((seat) => seat !== (summary.you ?? 0));
  /** @param {import("../dom.js").Child} content */
  const badge = (content) =>
    h("span", { class: "site-avatar", "data-colour": 1, "aria-hidden": true }, content);
  if (opponent === "shared") {
    const title = [say("Two on one device"), say("Three on one device"), say("Four on one device")];
    return { picture: badge(icon("device")), title: title[players.length - 2] };
  }
  const [first] = others;
  const level = levelAt(summary, first);
  const alone = others.length === 1;
  const onlyBots = others.every((seat) => levelAt(summary, seat));
  return {
    picture:
      alone || onlyBots
        ? avatar({ ...players[first], name: names[first] }, level)
        : badge(icon("friends")),
    title: formatList(
      others.map((seat) => names[seat]),
      "unit",
    ),
    tags: alone && players[first].bot && !level && tag(say("Bot")),
  };
}

/** @type {(summary: Summary) => [words: string, tone?: string]} */
function outcome(summary) {
  const { winner, places } = summary.result;
  const you = summary.you ?? 0;
  const shared = summary.opponent === "shared";
  if (places && !shared) return [placeAmong(places, you), winner === you ? "site-gain" : undefined];
  if (winner === null) return [sayAs("a tie", "Drawn")];
  if (shared) return [say("{name} won", { name: namesIn(summary)[winner] })];
  return winner === you ? [say("Won"), "site-gain"] : [say("Lost"), "site-loss"];
}

/** @type {(summary: Summary, onclick: () => void) => HTMLElement | false} */
function blockButton(summary, onclick) {
  const names = blockableSeats(summary).map((seat) => namesIn(summary)[seat]);
  if (!names.length) return false;
  const label = say("Block {name}", { name: formatList(names, "disjunction") });
  return h(
    "button",
    { class: "button quiet square", "aria-label": label, title: label, onclick },
    icon("block"),
  );
}
