// The characters in order of strength, and how far up them this browser's player has got.
import { gameCatalogue, gameInfo, usualPlayers } from './game-catalogue';
import { allGames, type KeptGame } from './history';

type Finish = Pick<KeptGame, 'seats' | 'levels' | 'places'>;

/** From 0, or -1 for a plain level. */
export const rungOf = (level: string) => gameCatalogue.ladder.indexOf(level);

/** To win a game is to beat every bot in it. */
export const beatenIn = (games: Finish[]) =>
  games
    .filter(({ seats, places }) => seats.length === 1 && places[seats[0]] === 1)
    .flatMap(({ levels }) => levels.filter((level) => level !== null));

/** The first above all of these, if there is one. A plain level stands where its rating puts it. */
export function nextAbove(game: string, beaten: string[]): string | undefined {
  const ratings = gameInfo(game).ratings?.levels ?? {};
  const outdoes = (level: string, other: string) =>
    rungOf(other) >= 0
      ? rungOf(level) > rungOf(other)
      : !(other in ratings) || ratings[level] > ratings[other];
  return gameCatalogue.ladder.find((level) => beaten.every((other) => outdoes(level, other)));
}

/** A character brings those just below it. For want of them, it brings those just above. */
export function tableOf(level: string, players: number): string[] {
  const first = Math.max(0, rungOf(level) + 2 - players);
  return gameCatalogue.ladder.slice(first, first + players - 1);
}

/** The usual number, or fewer if that would seat anyone stronger. */
export const playersFor = (game: string, level: string) =>
  Math.max(gameInfo(game).players[0], Math.min(usualPlayers(game), rungOf(level) + 2));

/** Nobody, if the history cannot be read: the progress page says why. */
export async function beatenAt(game: string): Promise<string[]> {
  const games = await allGames().catch(() => []);
  return beatenIn(games.filter(({ record }) => record.game === game));
}
