// What a game gives to the registry, for the type checker. Browsers never load this file.

import type { GameReview, RulesText } from "./pages.js";
import type { GameDrill } from "./drill.js";
import type { Deck, GameModule } from "./game.js";

export type OptionValue = boolean | number | string;
export type Options = Record<string, OptionValue>;

export interface HouseRule {
  /** Its name in `setup.options`. */
  key: string;
  label: string;
  about: string;
  /** Its value in the standard game. */
  usual: OptionValue;
  /** A switch has its value when off and when on. Anything else has `choices`. */
  switched?: [off: OptionValue, on: OptionValue];
  choices?: [value: OptionValue, label: string][];
  /** Whether a remembered value can be sent. By default, only those on offer can. */
  allows?(value: unknown): boolean;
  /** A few words for a table that differs from the standard game. */
  phrase(value: OptionValue): string;
  /**
   * For a rule that shortens a long game: how long the standard game takes. That is said wherever
   * its `phrase` would be, and the set-up dialog puts the rule beside the length of the match.
   */
  lasts?: string;
  /** For a rule that sets a game's length: what a party starts from, because others wait for the game. */
  brief?: OptionValue;
  /** Its value in `settings.setup`, where the first release kept one set for all games. */
  formerly?(setup: Record<string, unknown>): unknown;
}

/** A setting that helps a player, in the game's own words. `draw` and `ready` are the table's assists. */
export interface Help {
  key: "draw" | "ready" | "keepSorted" | "hints";
  label: string;
  about?: string;
}

export interface GameOptions {
  houseRules: HouseRule[];
  /** Those that do something in this game. */
  helps?: Help[];
  /** The most cards that a handicap can move, in a game that has one. */
  mostHandicap?: number;
}

/** A part of the site that not every game has. */
export type Listing = "match" | "daily" | "leaderboard";

/** The card that stands for a game. */
export interface Cover {
  /** A colour of its own, as `#rrggbb`. */
  ground: string;
  /** SVG markup for a dark disc of radius 23 around (50, 70). */
  emblem: string;
}

/** Every page loads this for every game, so it holds little and fetches the rest. */
export interface About {
  name: string;
  /** The game in one short line. */
  rule: string;
  cover: Cover;
  /** Three cards that picture the rule, the top one last. */
  run: string[];
  /** Another game whose name some people use for this one, and the sentence that tells them so. */
  mistakenFor?: { game: string; hint: string };
  /** How many can play. */
  seats: number[];
  /** Where the site offers it, as its `Kind.listing` does on the server. */
  listed: Listing[];
  /** The words of `understands` that its tables may ask for. */
  needs: string[];
  /** Its board, input and words. Call it through the registry's `loadGame`. */
  module(seats: number): Promise<GameModule>;
  deck(): Promise<Deck>;
  options(): Promise<GameOptions>;
  rules(): Promise<RulesText>;
  review(): Promise<GameReview>;
  drill(): Promise<GameDrill>;
}
