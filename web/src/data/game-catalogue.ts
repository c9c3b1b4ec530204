// The games and bots that this server has. Loaded once, before anything is shown.
import { get } from '../base/net/http';
import type { GameInfo, GameList, View } from '../base/protocol';

export type Options = View['options'];

export let gameCatalogue: GameList;

/** Facts depend on a game's options alone, so each set serves every table and replay that has them. */
const knownFacts = new Map<string, unknown>();

export async function loadGameCatalogue(): Promise<void> {
  gameCatalogue = await get<GameList>('games');
  for (const { name, facts } of gameCatalogue.games) rememberFacts(name, {}, facts);
}

/** For a page that names no game. */
export const homeGame = () => gameCatalogue.games[0].name;

export function gameInfo(name: string): GameInfo {
  const game = gameCatalogue.games.find((each) => each.name === name);
  if (!game) throw new Error(`no game ${name}`);
  return game;
}

/** Four, or the nearest that the game allows. */
export function usualPlayers(game: string): number {
  const { players } = gameInfo(game);
  return Math.min(Math.max(4, players[0]), players.at(-1)!);
}

/** A preset, or whatever was stored, may leave out options that have their default. */
export const withDefaults = (game: string, options: Options): Options =>
  Object.fromEntries(
    gameInfo(game).options.map((option) => [option.name, options[option.name] ?? option.default]),
  );

export const defaultOptions = (game: string) => withDefaults(game, {});

/** Equal for options that mean the same. */
export const optionsKey = (game: string, options: Options) =>
  [game, ...Object.values(withDefaults(game, options))].join();

/** Whatever brings a view under new options brings their facts too. */
export function rememberFacts(game: string, options: Options, facts: unknown): void {
  knownFacts.set(optionsKey(game, options), facts);
}

export function factsFor(game: string, options: Options): unknown {
  const key = optionsKey(game, options);
  if (!knownFacts.has(key)) throw new Error(`no facts for ${key}`);
  return knownFacts.get(key);
}
