// What a history adds up to, for one game.
import type { Tally } from '../../base/protocol';
import { catchUp } from '../../data/archive';
import { gameCatalogue } from '../../data/game-catalogue';
import { allGames, type KeptGame } from '../../data/history';
import { haveRatings } from '../../data/unrated';
import type { Ladder } from './rating';

/** From the oldest. */
export async function historyOf(game: string): Promise<KeptGame[]> {
  await catchUp();
  return (await allGames()).filter(({ record }) => record.game === game);
}

export const isRated = ({ unrated, levels }: KeptGame, ladder: Ladder) =>
  !unrated && haveRatings(levels, ladder);

/** Without the plain levels, whose ratings are kept for the games that were played against them. */
export const charactersOf = (ladder: Ladder): Ladder =>
  Object.fromEntries(gameCatalogue.ladder.map((level) => [level, ladder[level]]));

/** Those that one person on this device played to the end. */
export const ownGames = (games: KeptGame[]) =>
  games.filter(({ seats, places }) => seats.length === 1 && places.length > 0);

/** `ahead` is the share of that level's bots that the player finished ahead of, a tie being half. */
export function resultsAgainst(level: string, games: KeptGame[]) {
  const met = games.filter(({ levels }) => levels.includes(level));
  const gaps = met.flatMap(({ seats, levels, places }) =>
    places.filter((_, seat) => levels[seat] === level).map((place) => place - places[seats[0]]),
  );
  return {
    games: met.length,
    wins: met.filter(({ seats, places }) => places[seats[0]] === 1).length,
    ahead: gaps.reduce((sum, gap) => sum + (1 + Math.sign(gap)) / 2, 0) / gaps.length,
  };
}

export const tallyOf = (thing: string, games: KeptGame[]): Tally =>
  games.reduce(
    (sum, { tallies }) => ({
      successes: sum.successes + (tallies[thing]?.successes ?? 0),
      chances: sum.chances + (tallies[thing]?.chances ?? 0),
    }),
    { successes: 0, chances: 0 },
  );
