// Questions for the engine that need no table: about a puzzle, a second try or a score pad.
import { get, post } from '../base/net/http';
import type { Position, PuzzleListing, Question, StudyAnswer, StudyScene } from '../base/protocol';
import type { Query } from '../base/route';
import { rememberFacts } from './game-catalogue';
import { recordOf } from './records';

export type At = Extract<Question, { type: 'scene' }>['at'];

export const ask = (question: Question) => post<StudyAnswer>('study', question);

export async function sceneAt(at: At): Promise<StudyScene> {
  const { scene, facts } = await ask({ type: 'scene', at });
  rememberFacts(at.game, scene!.view.options, facts);
  return scene!;
}

/** All of a `Referee` but what playing does. */
export const refereeAt = (at: At) => ({
  ask: async (words: string[]) => (await ask({ type: 'ask', at, words })).choices!,
  suggest: async (words: string[]) => (await ask({ type: 'suggest', at, words })).words!,
});

/** Before the move with that index. */
export const positionIn = async (source: Query, move: number) =>
  post<Position>(`positions/${move}`, await recordOf(source));

/** In whatever order its words are spelt. */
export const isSameMove = (move: string, other: string) =>
  String(move.split(' ').sort()) === String(other.split(' ').sort());

export const puzzlesOf = (game: string) => get<PuzzleListing[]>(`puzzles/${game}`);
