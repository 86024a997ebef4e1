import { startRouter } from "./router.js";
import { followTheme } from "./theme.js";

const table = () => import("./table/page.js");

followTheme();
startRouter(
  /** @type {HTMLElement} */ (document.getElementById("app")),
  [
    [/^\/$/, () => import("./pages/home.js")],
    [/^\/t\/(?<code>[^/]+)$/, table],
    [/^\/w\/(?<key>[^/]+)$/, table],
    [/^\/learn\/(?<game>speed|caffeine)$/, table],
    [/^\/play$/, table],
    [/^\/rules\/(?<game>speed|caffeine)$/, () => import("./pages/rules.js")],
  ],
  () => import("./pages/not-found.js"),
);
