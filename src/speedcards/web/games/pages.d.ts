// What a game gives the rules page and the replay, for the type checker. Browsers never load this file.

import type { Child } from "../dom.js";
import type { Frame, Mark, Review, Viewpoint } from "../review/review.js";
import type { Deck } from "./game.js";

export interface RulesText {
  summary: string;
  steps: RulesStep[];
  /** Other ways to play, told like the steps but not numbered. */
  variants?: RulesStep[];
  details: [term: string, text: string][];
  credit?: string;
}

/** It has at most one picture: `examples`, `piles`, `cards` or `table`. */
export interface RulesStep {
  title: string;
  text: string[];
  /** Each puts `card` on `top`. */
  examples?: { card: string; top: string; fits: boolean; why: string }[];
  piles?: PileExample[];
  cards?: string[];
  /** The deck's `look` for any of `cards`. */
  looks?: Record<string, string>;
  /** Rows of named places. A list among the cards is a stack, with its top card last. */
  table?: { description: string; rows: [name: string, cards: (Pictured | Pictured[])[]][][] };
}

/** A null card is face down. */
export type Pictured = string | null;

/** Some cards spread from left to right, the top one last. */
export interface PileExample {
  cards: Pictured[];
  /** Those that do not matter. */
  dim?: string[];
  /** Gives it a tick or a cross. */
  good?: boolean;
  why: string;
}

/** A table of a game's own. The first cell names its row, and leads to `mark` in the replay. */
export interface Ledger {
  title: string;
  columns: string[];
  rows: { cells: string[]; mark?: Mark; tag?: string }[];
}

export interface GameReview {
  deck: Deck;
  /** The frames that stepping and playing stop at. */
  stops(review: Review): number[];
  /** What led to a frame, in a sentence. The start and resigning are told by the replay itself. */
  narrate(review: Review, viewpoint: Viewpoint, frame: number): string;
  cardsLeft(frame: Frame, seat: number): number;
  /** That count on a name plate, where `number` shows it: "12 left". */
  tally(number: Node, count: number): Child[];
  /** The chart of `cards_left` runs over time, or with `stage` over its points, which that names. */
  chart: { title: string; stage?(index: number): string };
  ledgers?(review: Review, viewpoint: Viewpoint): Ledger[];
  /** The first is the reaction that a profile charts. */
  figures: { name: string; read(figures: any): string; aboutBots?: string }[];
  /** By a moment's `kind`. */
  momentTitles: Record<string, string | undefined>;
  noRaces: string;
}
