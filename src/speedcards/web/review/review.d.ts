// A review, as in docs/api.md and docs/coach.md, for the type checker. Browsers never load this file.

import type { Summary } from "../community/answers.js";
import type { GameModule } from "../games/game.js";
import type { GameReview } from "../games/pages.js";
import type { Cards, Game } from "../table/link/protocol.js";

/** All that a replay needs of its game. */
export type ReplayParts = GameReview & Pick<GameModule, "deck" | "layOut" | "replayScenes">;

export interface RecordedAction {
  t: number;
  do: string;
  seat?: number;
  card?: string;
  pile?: number;
  sides?: string[][];
}

export interface Frame {
  t: number;
  outcome: string;
  cards: Cards;
  /** In a game with hidden hands. */
  hands?: string[][];
}

/** A place to jump to: the position after this many of the record's actions. */
export interface Mark {
  action: number;
  t: number;
}

/** A mark, with what the coach says there and the cards that it means. */
export type Tip = Mark & { text?: string; cards?: string[] };

export type Jump = (to: Tip) => void;

export interface Race extends Mark {
  pile: number;
  margin_ms: number;
}

export interface Words {
  text: string;
  key: string;
  values: Record<string, string | number>;
}

export interface Verdict extends Words {
  cause: "reactions" | "missed_plays" | "races" | "choices" | "cards" | "ended_early";
}

/** One pile in a tip's picture. A null card is face down. */
export interface Spot {
  cards: (string | null)[];
  coming?: [place: number, card: string][];
  faint?: string[];
  count?: number;
}

export interface TrialOption {
  take: string;
  to: string | null;
  step: number;
}

export interface TrialStep {
  zones: Record<string, (string | null)[]>;
  options?: TrialOption[];
  counts?: Record<string, number>;
  wait?: [ms: number, step: number];
  passed?: Words;
  failed?: Words;
}

export interface Trial {
  task: Words;
  steps: TrialStep[];
  par_ms: number | null;
}

export interface Moment extends Mark, Words {
  kind: string;
  picture: Spot[];
  trial: Trial;
}

/** A game adds its own, which its `GameReview` reads. */
export interface Figures {
  races_won: Race[];
  moments: Moment[];
  verdict: Verdict | null;
  [own: string]: any;
}

export interface Analysis {
  duration_ms: number;
  cards_left: (Mark & { left: number[] })[];
  players: Figures[];
  [own: string]: any;
}

export interface Review {
  summary: Summary | null;
  record: { game: Game; players?: string[]; actions: RecordedAction[] };
  result: Summary["result"] | null;
  frames: Frame[];
  analysis: Analysis;
}

/** Who is looking at a review. */
export interface Viewpoint {
  names: string[];
  /** The seat that they played, if they played just one. */
  you: number | null;
  /** The seat drawn nearest. */
  near: number;
  /** Every seat, starting from the nearest. */
  seats: number[];
  coached: number[];
}

export interface ArchiveEntry {
  file: string;
  game: string | null;
  date: string | null;
  players: string[];
}
