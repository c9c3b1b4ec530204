// A record holds names but no faces, so a browser remembers those of the games that it has seen.
import type { MatchInfo } from '../protocol';
import { tidyCode } from '../net/tables';
import type { Query } from '../route';
import { load, save } from '../saved';
import type { Sitter } from './scene';

const MOST_GAMES = 200;

const kept = () => load<Record<string, Pick<Sitter, 'avatar' | 'bot'>[]>>('faces', {});

export function keepFaces(code: string, { number, players }: MatchInfo): void {
  const faces = players.map(({ avatar, person }) => ({ avatar, bot: !person }));
  const games = Object.entries({ ...kept(), [`${code}.${number}`]: faces });
  save('faces', Object.fromEntries(games.slice(-MOST_GAMES)));
}

/** In a game that this browser never saw, faces go by seat. */
export function sittersOf({ t, n }: Query, names: string[]): Sitter[] {
  const faces = kept()[`${tidyCode(t ?? '')}.${n}`];
  return names.map((name, seat) => ({ name, ...(faces?.[seat] ?? { avatar: seat, bot: false }) }));
}
