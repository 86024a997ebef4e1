/** The room's panels about everybody: who is in, the standings or the bracket, and the games. */

import { icon } from "../art/icons.js";
import { fill, h } from "../dom.js";
import { say } from "../say.js";
import { setText } from "../table/drawing/text.js";
import { botAdder } from "./host/controls.js";
import { openMember } from "./member-dialog.js";
import { Bracket } from "./show/bracket.js";
import { arrivals, Crowd } from "./show/crowd.js";
import { placed } from "./show/members.js";
import { reorder } from "./show/motion.js";
import { Standings } from "./show/standings.js";
import { namesOf } from "./words.js";

/** @import { Membership } from "./link/membership.js" */
/** @import { Member, Party, PartyGame } from "./link/protocol.js" */
/** @import { Part } from "./live-dialog.js" */

const MOST_GAMES_SHOWN = 4;

/** @type {(session: Membership, watch: (key: string) => void) => Part} */
export function boardPanel(session, watch) {
  const [title, slot, bots] = [h("h2"), h("div"), botAdder(session)];
  /** @type {Crowd | Standings | Bracket | undefined} */
  let board;
  let madeFor = "";
  const stop = () => board instanceof Bracket && board.stop();

  /** @param {import("./link/protocol.js").Match} match */
  function onWatch({ game }) {
    const found = session.party?.games.find(({ number }) => number === game);
    if (found) watch(found.watch_key);
  }
  /** @param {Party} party */
  function update(party) {
    const { isHost, me } = session;
    const kind = !placed(party).length ? "crowd" : party.bracket?.length ? "bracket" : "standings";
    if (madeFor !== `${kind} ${isHost}`) {
      madeFor = `${kind} ${isHost}`;
      stop();
      const onPick = isHost
        ? (/** @type {Member} */ member) => openMember(session, member)
        : undefined;
      board =
        kind === "bracket"
          ? new Bracket({ onWatch })
          : new (kind === "crowd" ? Crowd : Standings)({ onPick });
      fill(slot, board.element);
    }
    const count = arrivals(party).length;
    const crowd = count
      ? say("{count} player", "{count} players", { count })
      : say("No players yet");
    setText(title, { crowd, bracket: say("Bracket"), standings: say("Standings") }[kind]);
    bots.hidden = !isHost || party.phase !== "lobby";
    board?.update(party, me);
  }
  return {
    element: h("section", { class: "panel site-panel party-board" }, title, slot, bots),
    update,
    stop,
  };
}

/** The featured game and a few more, to watch. @type {(session: Membership, watch: (key: string) => void) => Part} */
export function gamesPanel(session, watch) {
  const list = h("ul", { class: "party-games" });
  const element = h(
    "section",
    { class: "panel site-panel" },
    h("h2", {}, say("Watch a game")),
    list,
  );
  /** By key and names. @type {Map<string, HTMLElement>} */
  let rows = new Map();

  /** @type {(party: Party, game: PartyGame) => [string, HTMLElement]} */
  function rowFor(party, { members, watch_key }) {
    const names = namesOf(party, members);
    const opener = { class: "button", onclick: () => watch(watch_key) };
    const id = `${watch_key} ${names}`;
    return [
      id,
      rows.get(id) ?? h("li", {}, h("button", opener, icon("eye"), h("span", {}, names))),
    ];
  }
  return {
    element,
    update(party, { member }) {
      const featured = (/** @type {PartyGame} */ { number }) => Number(number === party.featured);
      const games = party.games
        .filter(({ members }) => !members.includes(member.number))
        .sort((a, b) => featured(b) - featured(a))
        .slice(0, MOST_GAMES_SHOWN)
        .sort((a, b) => a.number - b.number);
      rows = new Map(games.map((game) => rowFor(party, game)));
      reorder(list, [...rows.values()], false);
      element.hidden = !games.length || session.state !== "live";
    },
  };
}
