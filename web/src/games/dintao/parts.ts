// Where on the table a move's words are to be found.
import { copiesOf } from '../../play/copies';
import type { DintaoView } from '../../protocol';

const idsIn = (place: string, cards: string[]) => copiesOf(place, cards).map(({ id }) => id);

export function partsOf([verb, ...rest]: string[], { seat, phase }: DintaoView): string[] {
  if (rest.length === 0) return [verb];
  if (verb === 'claim') return rest;
  if (verb === 'form') {
    const [troupe, ...cards] = rest;
    const own = cards.filter((card) => !card.startsWith('+'));
    const volunteers = cards.filter((card) => card.startsWith('+')).map((card) => card.slice(1));
    return [
      `form ${troupe}`,
      ...idsIn(`courtyard:${seat}`, own),
      ...idsIn('volunteers', volunteers),
    ];
  }
  if (!/^\d$/.test(rest[0])) {
    return idsIn(`${phase === 'stampede' ? 'courtyard' : 'hand'}:${seat}`, rest);
  }
  if (rest.length === 1) return [`seat ${rest[0]}`];
  return rest.flatMap((card, at) => (at % 2 ? idsIn(`courtyard:${rest[at - 1]}`, [card]) : []));
}
