// The names that go with faces: an animal's for a person, and a character's for a bot.
import { t } from '../base/i18n/language.svelte';
import { nameKey } from '../base/typed';
import { rungOf } from '../data/ladder';
import { ANIMALS, FIRST_CHARACTER } from '../ui/art/avatars';

export interface Identity {
  name: string;
  avatar: number;
}

export const animals = (): Identity[] =>
  Object.keys(ANIMALS).map((animal, avatar) => ({ name: t(`animal.${animal}`), avatar }));

export const characters = (): Identity[] =>
  t('app.bot-names')
    .split(',')
    .map((name, index) => ({ name, avatar: FIRST_CHARACTER + index }));

/** None for a plain level, which a program or an earlier release may have seated. */
export const characterAt = (level: string): Identity | undefined => characters()[rungOf(level)];

export const levelName = (level: string) => characterAt(level)?.name ?? t(`bot.level.${level}`);

export const named = (name: string, among: Identity[]) =>
  among.find((each) => nameKey(each.name) === nameKey(name));

/** Neither its name nor its face is in use, perhaps under a name in another language. */
export const isFree = ({ name, avatar }: Identity, players: Partial<Identity>[]) =>
  players.every((each) => each.avatar !== avatar && nameKey(each.name ?? '') !== nameKey(name));

/** An animal's name brings its face, unless someone has that. Otherwise the table chooses one. */
export function personCalled(name: string, players: Identity[] = []) {
  const animal = named(name, animals());
  return { name, avatar: animal && isFree(animal, players) ? animal.avatar : undefined };
}

/** A character that is to join these players. Its faces' numbers repeat, so it can do so twice. */
export function botAmong(level: string, players: Partial<Identity>[]) {
  const own = characterAt(level)!;
  let { name, avatar } = own;
  const hasName = (each: Partial<Identity>) => nameKey(each.name ?? '') === nameKey(name);
  for (let number = 2; players.some(hasName); number++) name = `${own.name} ${number}`;
  const [faces, step] = [players.map((each) => each.avatar), characters().length];
  while (faces.includes(avatar)) avatar += step;
  return { name, avatar, level };
}

/** The bots that could join these players. If people have their names, they take a number. */
export function freeBots(players: Partial<Identity>[]): Identity[] {
  const cast = characters();
  const free = cast.filter((bot) => isFree(bot, players));
  const numbered = cast
    .filter((bot) => !free.includes(bot))
    .map(({ name, avatar }) => ({ name: `${name} 2`, avatar }));
  return [...free, ...numbered.filter((bot) => isFree(bot, players))];
}
