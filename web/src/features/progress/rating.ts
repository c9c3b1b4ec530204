// A player's rating, from their games against bots whose ratings are known.
// docs/results/strength.md has the method.
import { rate, type Rating } from 'openskill';

export type { Rating };
/** The bots' ratings: the plain levels from the weakest, and then the characters. */
export type Ladder = Record<string, number>;

/** Both by seat. The player is the one with no level. */
export interface RatedGame {
  levels: (string | null)[];
  places: number[];
}

const SCALE = 400 / Math.LN10; // Elo's: 400 points are odds of ten to one on finishing ahead
const FIRST_SIGMA = 250;
const DRIFT = 10; // how far a player's strength may move with each game

/** A newcomer is taken to be a step above the weakest level. */
export const firstRating = (ladder: Ladder): Rating => ({
  mu: Object.values(ladder)[1],
  sigma: FIRST_SIGMA,
});

/**
 * The library's Plackett-Luce model has a scale of `beta` times the root of the number of players,
 * and by default slows the fall of `sigma`, which against known opponents needs no slowing.
 */
function afterFinishing(before: Rating, { levels, places }: RatedGame, ladder: Ladder): Rating {
  const teams = levels.map((level) => [level ? { mu: ladder[level], sigma: 0 } : before]);
  const beta = SCALE / Math.sqrt(levels.length);
  return rate(teams, { rank: places, beta, tau: DRIFT, gamma: () => 1 })[levels.indexOf(null)][0];
}

/**
 * The game with its ties broken in each of the ways that matter: the player takes each of the
 * places that they share, and bots that tie come in seat order and then in the reverse.
 */
function withoutTies({ levels, places }: RatedGame): RatedGame[] {
  const player = levels.indexOf(null);
  const ahead = places.filter((place) => place < places[player]).length;
  const sharing = places.filter((place) => place === places[player]);
  const bots = [...levels.keys()].filter((seat) => seat !== player);
  return [1, -1].flatMap((direction) =>
    sharing.map((_, step) => {
      const order = [...bots].sort((a, b) => places[a] - places[b] || direction * (a - b));
      order.splice(ahead + step, 0, player);
      return { levels, places: levels.map((_, seat) => 1 + order.indexOf(seat)) };
    }),
  );
}

/** The library would rate a shared place below the next one down, so it is given no ties. */
export function ratingAfter(before: Rating, game: RatedGame, ladder: Ladder): Rating {
  const hasTies = new Set(game.places).size < game.places.length;
  const outcomes = (hasTies ? withoutTies(game) : [game]).map((each) =>
    afterFinishing(before, each, ladder),
  );
  const mean = (part: keyof Rating) =>
    outcomes.reduce((sum, outcome) => sum + outcome[part], 0) / outcomes.length;
  return { mu: mean('mu'), sigma: mean('sigma') };
}

/** Before the first game, and after each. */
export function ratingsOver(games: RatedGame[], ladder: Ladder): Rating[] {
  const ratings = [firstRating(ladder)];
  for (const game of games) ratings.push(ratingAfter(ratings.at(-1)!, game, ladder));
  return ratings;
}

export const nearestLevel = ({ mu }: Rating, ladder: Ladder) =>
  Object.keys(ladder).sort((a, b) => Math.abs(ladder[a] - mu) - Math.abs(ladder[b] - mu))[0];

/** The true rating lies within this of `mu`, nineteen times in twenty. */
export const marginOf = ({ sigma }: Rating) => 1.96 * sigma;
