/** The drill at the table of Speed and Caffeine. */

import { loadStyles } from "../../dom.js";
import { say } from "../../say.js";
import { playDrill } from "../common/play-drill.js";
import { keys } from "./keys.js";
import { layOut } from "./layout/zones.js";

loadStyles(new URL("./table.css", import.meta.url));

/** @param {import("../game.js").Deck} deck */
export const drillWith = (deck) =>
  playDrill(
    { deck, keys, layOut, how: say("One card fits. Play it to start the clock.") },
    {
      hand: (place) => `hand.0.${place}`,
      drawnFrom: () => "draw.0",
      flippedFrom: (pile) => `side.${pile}`,
      backs: () => ({
        zones: { "draw.0": { count: 12 }, "side.0": { count: 8 }, "side.1": { count: 8 } },
      }),
    },
  );
