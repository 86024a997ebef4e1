// What a game gives the drill's page, for the type checker. Browsers never load this file.

import type { Control, GameModule, Scene } from "./game.js";

/** As the server sends it. Keys that have their usual value are left out. */
export interface Question {
  tops: string[];
  /** The number of the right choice. */
  answer: number;
  /** Without one, the right answer scores nothing. */
  topic?: string;
  hand?: string[];
  pile?: number;
  /** A choice that is as right as `answer`. The card of either goes onto that of the other. */
  partner?: number;
  bonus_ms?: number;
}

export interface Verdict {
  choice: number;
  right: boolean;
}

/** The drill as it is shown at one instant. */
export interface DrillMoment {
  question: Question;
  before?: Question;
  /** The answer just given, while it is on show. */
  verdict: Verdict | null;
  /** The question is being drawn for the first time. */
  fresh: boolean;
  covered: boolean;
}

export interface GameDrill extends Pick<GameModule, "deck" | "keys" | "layOut"> {
  /** What to do, in a sentence that fits a prompt. */
  how: string;
  /** The words on the player's plate, where that is also a button. */
  plate?: string;
  scene(moment: DrillMoment): Scene;
  controls(moment: DrillMoment, choose: (choice: number) => void): Control[];
  /** The choice that a key's action makes, or what it reads aloud. */
  key(action: string, question: Question): number | string | undefined;
  /** What a screen reader hears of a new question: only what has changed since `before`. */
  ask(question: Question, before?: Question): string;
  /** What the right answer was. */
  correct(question: Question): string;
  /** Makes the sound of a right answer. */
  feel(question: Question): void;
}
