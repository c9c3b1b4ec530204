// What a game's board is handed. A live table, a replay and a lesson each make one.
import { createContext } from 'svelte';
import type { Cast } from '../base/i18n/format';
import type { Phrase } from '../base/i18n/phrase';
import type { NarratedEvent, View } from '../base/protocol';
import type { Draft } from './draft.svelte';
import type { GameUi } from './game-ui';
import type { Advice } from './hints/advice.svelte';
import type { Lift, Reason } from './lift.svelte';
import type { Pointer } from './pointer';
import type { Sitter } from './sitter';

export interface Scene {
  view: View;
  guide: unknown;
  sitters: Sitter[];
  events: NarratedEvent[];
  /** The events that have only just happened. */
  news: NarratedEvent[];
  /** The viewer's move in the making, if they have a choice to make. */
  draft: Draft | null;
  /** Every hand is face up. */
  open?: boolean;
  /** People take turns at this screen with no curtain, so "you" needs a name. */
  byName?: boolean;
  /** Play is held up, and this says why in place of the line about whose decision it is. */
  headline?: Phrase;
  /** The viewer's decision is being made for them, and this says how. */
  autopilot?: string;
  /** The hints that the viewer may ask for. */
  advice?: Advice | null;
  pointers?: Pointer[];
  /** What the coach says in the prompt, while nothing is lifted. */
  remark?: { title: string; text: string };
  /** Make several moves in a row. */
  playAll?: (moves: string[][]) => Promise<unknown>;
}

export interface StageContext {
  readonly game: GameUi;
  readonly scene: Scene;
  readonly cast: Cast;
  readonly lift: Lift;
  /** Whether the screen has room to show every card at full size. */
  readonly roomy: boolean;
  /** A phone on its side, which has two columns. */
  readonly sideways: boolean;
  pointersAt(id: string): Pointer[];
}

export const [getStage, setStage] = createContext<StageContext>();

export const castOf = (scene: Scene): Cast => ({
  names: scene.sitters.map((sitter) => sitter.name),
  viewer: scene.view.seat,
});

/** The seats in playing order, starting after the viewer's and ending with it. */
export function seatsAround({ players, seat }: View): number[] {
  return Array.from({ length: players }, (_, step) => ((seat ?? -1) + 1 + step) % players);
}

/** The move so far, as the next tap would make it: with what is lifted, or else a hint's. */
export function intendedMove({ lift, scene: { draft, advice } }: StageContext): string[] {
  const { target } = lift;
  if (target && !target.pick && lift.canUse(target)) return target.words!;
  if (target || draft?.words.length) return draft?.words ?? [];
  return advice?.chosen?.move.split(' ') ?? [];
}

export function ownerOf(place: string): number | null {
  const seat = place.split(':')[1];
  return seat === undefined ? null : Number(seat);
}

/** Why the viewer's hand cannot be played while they have no decision, if that needs saying. */
export const whyIdle = ({ view, headline }: Scene): Reason | undefined =>
  view.waiting.length > 0 && !view.waiting.includes(view.seat!) && !headline
    ? { code: 'play.wait', open: true }
    : undefined;
