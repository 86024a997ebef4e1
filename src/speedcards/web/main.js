import { GAME_IDS, gamesIn } from "./games/registry.js";
import { finishLeaving } from "./held/give-up.js";
import { offerWayBack } from "./held/way-back.js";
import { player } from "./queue/activity.js";
import { startRouter } from "./router.js";
import { ignoreSecondTaps } from "./taps.js";
import { followTheme } from "./theme.js";

const table = () => import("./table/page.js");
const daily = () => import("./community/daily.js");

/** @param {string} page */
const forGame = (page, games = GAME_IDS) => new RegExp(`^/${page}/(?<game>${games.join("|")})$`);

// too-old.js removes it from a browser that cannot run the rest.
const root = document.getElementById("app");
if (root) {
  followTheme();
  ignoreSecondTaps();
  finishLeaving();
  startRouter(
    root,
    [
      [/^\/$/, () => import("./pages/home.js")],
      [/^\/t\/(?<code>[^/]+)$/, table],
      [/^\/w\/(?<key>[^/]+)$/, table],
      [forGame("learn"), () => import("./table/tutorial/learn.js")],
      [/^\/play$/, table],
      [forGame("rules"), async ({ game }) => (await import("./pages/rules.js")).rulesPage(game)],
      [/^\/party$/, () => import("./party/new.js")],
      [/^\/p\/(?<code>[^/]+)$/, () => import("./party/page.js")],
      [/^\/screen\/(?<key>[^/]+)$/, () => import("./party/screen/page.js")],
      [forGame("drill"), () => import("./drill/page.js")],
      [/^\/profile$/, () => import("./community/profile.js")],
      [/^\/leaderboard$/, () => import("./community/leaderboard.js")],
      [/^\/live$/, () => import("./community/live.js")],
      [/^\/daily$/, daily],
      [forGame("daily", gamesIn("daily")), daily],
      [forGame("match", gamesIn("match")), () => import("./community/match.js")],
      [/^\/(replay|g\/(?<id>[^/]+))$/, () => import("./review/page.js")],
    ],
    () => import("./pages/not-found.js"),
    () => {
      offerWayBack();
      player.onChange();
    },
  );
}
