import { facts } from './facts';

/** Cards of a colour together, in the order that the troupes are listed. */
export function byColour(cards: string[]): string[] {
  const roles = Object.values(facts().troupes).flatMap((troupe) => troupe.places);
  const rank = (name: string) => {
    const own = facts().cards[name].roles;
    return own.length > 0 ? roles.indexOf(own[0]) + own.length / 4 : roles.length;
  };
  return [...cards].sort((a, b) => rank(a) - rank(b));
}
