// A party's messages in docs/party-protocol.md, for the type checker. Browsers never load this file.

import type { Options } from "../../games/about.js";
import type { Failure, Game, Invite } from "../../table/link/protocol.js";

export interface Plan {
  game: Game;
  options?: Options;
  format: "arena" | "knockout";
  seats: number;
  minutes: number;
  best_of: number;
  handicap: boolean;
  relaxed: boolean;
}

export type Status = "ready" | "playing" | "resting" | "away" | "hosting" | "left" | "removed";

export interface Member {
  number: number;
  name: string;
  status: Status;
  namesake?: boolean;
  forgotten?: boolean;
  renamed?: boolean;
  bot?: boolean;
  level?: string;
  place?: number;
  points?: number;
  games?: number;
  wins?: number;
  out?: boolean;
}

export interface PartyGame {
  number: number;
  members: number[];
  watch_key: string;
  dealt?: boolean;
  fun?: boolean;
}

export interface Match {
  members: [number | null, number | null];
  wins: [number, number];
  winner?: number;
  by?: "play" | "bye" | "walkover" | "lot";
  game?: number;
  walkover_ms?: number;
}

export interface Party {
  type: "party";
  phase: "lobby" | "running" | "finishing" | "over";
  plan: Plan;
  edition: number;
  host: number;
  members: Member[];
  games: PartyGame[];
  left_ms?: number;
  paused?: boolean;
  locked?: boolean;
  generated_names?: boolean;
  stand_in?: number;
  featured?: number;
  bracket?: Match[][];
}

export interface Ticket {
  game: number;
  table: string;
  secret: string;
  members: number[];
  game_id: string;
  fun?: boolean;
}

export interface You {
  type: "you";
  member: Member;
  ticket?: Ticket;
  missed?: boolean;
  resting?: boolean;
  gained?: number;
}

export interface Entered {
  type: "entered";
  party: string;
  member: number;
  secret: string;
  invite: Invite;
}

export interface Showing {
  type: "showing";
  party: string;
  invite: Invite;
}

export interface Glimpse {
  type: "glimpse";
  phase: Party["phase"];
  plan: Plan;
  people: number;
  locked?: boolean;
  full?: boolean;
  generated_names?: boolean;
  member?: Member;
}

export type Denied = { type: "denied"; id: number } & Pick<Failure, "message" | "key" | "values">;

export type Answer =
  | { type: "ok"; id: number }
  | { type: "pin"; id: number; member: number; pin: string; valid_ms: number }
  | { type: "results"; id: number; csv: string }
  | Denied;

export type PartyRequest =
  | { type: "start" | "results" | "leave" | "sync" }
  | { type: "rest"; resting: boolean }
  | { type: "hide"; hidden: boolean }
  | { type: "pause"; paused: boolean }
  | { type: "rename"; member: number; name: string }
  | { type: "plan"; plan: Plan }
  | { type: "extend"; minutes: number }
  | { type: "end"; now?: boolean }
  | { type: "configure"; locked?: boolean; typed_names?: boolean; plays?: boolean }
  | { type: "add_bot"; level: string }
  | { type: "remove" | "hand_over" | "pin"; member: number }
  | { type: "remind"; names: Record<number, string> };

/** What a session tells its listeners: the server's messages, and what happened on this side. */
export type PartyEvent =
  | Entered
  | Showing
  | Party
  | You
  | Answer
  | Failure
  | { type: "dropped" | "woke" };
