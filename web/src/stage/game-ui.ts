// What the rest of the client needs of each game, and how it gets that without naming one.
import { type Component, createContext, type Snippet } from 'svelte';
import type { Args } from '../base/i18n/format';
import type { NarratedEvent, View } from '../base/protocol';
import type { Options } from '../data/game-catalogue';
import type { Entries, Pad } from '../data/score-pad.svelte';
import type { Rhythm } from '../ui/sound/rhythms';
import type { Sitter } from './sitter';

export interface BoxTool {
  Tool: Component<{ pad: Pad; entries: Entries; answer: never }>;
  blankRows(players: number): string[][];
  hasPlayers: boolean;
}

export interface GameUi {
  /** Reads the scene from the stage, and puts `controls` in its prompt. */
  Board: Component<{ controls?: Snippet }>;
  /** `named` asks for the card's name on it, even at the picture's expense. */
  Face: Component<{ name: string; shape?: 'card' | 'tile'; named?: boolean; options: Options }>;
  Back: Component<{ place: string }>;
  Backdrop: Component;
  Cover: Component;
  /** Heads the scores of a game that has been won. */
  Prize: Component<{ view: View; sitters: Sitter[] }>;
  Rules: Component<{ options: Options }>;
  /** What players must be told while a game is being set up. */
  Briefing?: Component<{ options: Options }>;
  /** What was compared between the seats that share the top score, if the game breaks ties. */
  TieBreak?: Component<{ view: View; seats: number[]; names: string[] }>;
  /** The ids of the cards, players and buttons that a move names. */
  partsOf(words: string[], guide: unknown): string[];
  /** The guide without whatever would give a puzzle's answer away. */
  puzzleGuide?(guide: unknown): unknown;
  /** A few words for the top bar, such as how many turns an option leaves. */
  statusOf?(view: View): string | null;
  /** What the lesson's notes quote from the rules. */
  lessonArgs?(options: Options): Args;
  /** The kinds of event that head a part of the log. */
  chapters: string[];
  /** The kinds of event whose cards the board itself goes on showing. */
  unanimated?: string[];
  soundOf(event: NarratedEvent): Rhythm | undefined;
  /** How long the board celebrates the end before the scores cover it, unless it is tapped. */
  finaleMs?: number;
  /** Pages about the game's subject, and what a seat collects for them. See `GAME.album.*`. */
  album?: {
    pages(): Promise<{ default: Component<{ topic?: string }> }>;
    earned(view: View, seat: number): string[];
  };
  /** For people with the real cards, by the names that the engine has for them. */
  boxTools?: Record<string, BoxTool>;
  /** For a game with a class lesson: its slides of topics, its quiz's pictures and its plan. */
  teaching?: {
    Topic: Component<{ name: string }>;
    Picture: Component<{ name: string }>;
    plan: string;
  };
}

/** By name. The app provides them. */
export const [getGames, setGames] = createContext<Record<string, GameUi>>();
