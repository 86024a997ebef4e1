/** Before the first deal: the invitation, what will be played, and who is here. */

import { icon } from "../art/icons.js";
import { fill, h, loadStyles } from "../dom.js";
import { GAMES } from "../games.js";
import { settings, updateSettings } from "../settings.js";
import { linkField } from "./copy.js";
import { actions, button, panel } from "./notices.js";
import { aboutPlayer, avatar, setText } from "./plate.js";
import { describeSetup, NOT_LEVEL, named, nameOf } from "./words.js";

/** @import { Invite, Table } from "./protocol.js" */
/** @import { Session } from "./session.js" */
/** @import { SheetMaker } from "./sheets.js" */

loadStyles(new URL("./panels.css", import.meta.url));

/** @type {Record<string, string>} */
const UNRATED = {
  opponent: "that takes two people on their own devices",
  options: "it has house rules",
  handicap: "it has a handicap",
  relaxed: "the pace is relaxed",
  profiles: "that takes two different profiles",
  pings: "your pings are too far apart",
};

/** Whether the next game is rated, and level. @param {Session} session */
export function describeStakes({ table, pings }) {
  const game = table?.phase === "over" ? "The next game" : "This game";
  const why = UNRATED[table?.unrated ?? ""];
  const rating = `${game} is ${table?.unrated ? "not " : ""}rated${why ? `: ${why}` : ""}.`;
  return pings?.level === false ? `${rating} ${NOT_LEVEL}` : rating;
}

/**
 * @param {string} code
 * @param {Invite} invite
 */
function invitation(code, { url, qr, local_only }) {
  const lan = h("code", {}, "speedcards serve --lan");
  const localOnly = ["This link works on this computer only. For other devices, start with ", lan];
  return h(
    "div",
    { class: "lobby-invite" },
    h("img", { src: qr, alt: "QR code of the invite link", width: 132, height: 132 }),
    h(
      "p",
      { class: "lobby-code" },
      "Your friend can scan this, open the link, or type the code",
      h("strong", {}, code),
    ),
    linkField("Invite link", url),
    local_only && h("p", { class: "lobby-local" }, icon("warning"), h("span", {}, localOnly)),
  );
}

/** The server takes a name as a seat is taken, so a new name takes the seat again. */
function nameField(/** @type {Session} */ session) {
  const field = h("input", {
    class: "input",
    maxlength: 24,
    value: settings.name,

    "aria-label": "Your name",
    autocomplete: "off",
    enterkeyhint: "done",
  });
  field.onchange = () => {
    updateSettings({ name: field.value.trim() });
    session.open();
  };
  return field;
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function seatRow(session, seat) {
  const [face, name, about] = [h("span"), h("bdi"), h("small", { class: "muted" })];
  const state = h("span", { class: "lobby-state" });
  const typed = seat === session.seat && session.table?.setup.opponent === "friend";
  const field = typed ? nameField(session) : null;
  const who = h("span", { class: "table-who" }, field ?? name, !field && about);
  const element = h("li", {}, face, who, field && about, state);
  /** @param {Table} table */
  function update(table) {
    const player = table.players[seat];
    element.classList.toggle("empty", !player);
    fill(face, avatar(table, seat));
    if (field) field.placeholder = nameOf(table, seat);

    setText(name, player ? nameOf(table, seat) : "Waiting for a friend…");
    setText(about, aboutPlayer(session, seat).join(" · "));
    setText(state, player?.wants_deal ? "Ready" : "");
  }
  return { element, update };
}

/** @type {SheetMaker} */
export function lobby(screen) {
  const [session] = screen.sessions;
  const { seated, seat } = session;
  const invite = seated && invitation(seated.table, seated.invite);
  const setup = h("ul", { class: "table-chips", "aria-label": "Setup" });
  const rows = [seat ?? 0, 1 - (seat ?? 0)].map((each) => seatRow(session, each));
  const stakes = h("p", { class: "muted lobby-stakes" });
  let asked = false;
  const ask = () => {
    asked = true;
    update();
  };
  const deal = button("", ask, "primary large");
  const leave = button("Leave", () => screen.leave());
  const seats = h(
    "ul",
    { class: "lobby-seats" },
    rows.map(({ element }) => element),
  );
  const title = GAMES[session.table?.setup.game ?? "speed"].name;
  const details = h(
    "div",
    { class: "lobby-details" },
    seats,
    stakes,
    actions(seated && deal, leave),
  );
  const element = panel("lobby", title, setup, invite, details);
  let joined = false;

  function update() {
    const { table } = session;
    if (!table) return;
    // A click that also ends the typing of a name arrives while the seat is being taken again.
    if (asked && session.state === "live") {
      asked = false;
      session.act({ type: "deal" });
    }
    const other = table.players[1 - (seat ?? 0)];
    if (other && !joined) screen.announcer.say(`${nameOf(table, 1 - (seat ?? 0))} is here.`);
    joined = Boolean(other);
    const inviting = !joined && table.setup.opponent === "friend";
    if (invite) invite.hidden = !element.classList.toggle("inviting", inviting);
    fill(
      setup,
      describeSetup(table).map((phrase) => h("li", {}, phrase)),
    );
    for (const row of rows) row.update(table);
    setText(stakes, other && seated ? describeStakes(session) : "");
    const waiting = Boolean(table.players[seat ?? 0]?.wants_deal);
    setText(deal, waiting ? `Waiting for ${named(table, 1 - (seat ?? 0))}…` : "Deal");
    deal.hidden = !other || other.left;
    deal.setAttribute("aria-disabled", String(waiting));
  }
  return { element, update };
}
