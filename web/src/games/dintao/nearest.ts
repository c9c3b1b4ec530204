// Which troupes to keep in sight, and where a lifted card would go in each.
import type { Filler, TroupeFacts, TroupeProgress } from '../../base/protocol';

/** The place that holds the card already or, failing that, the emptiest that would take it. */
export function placeFor(card: string, troupe: TroupeFacts, fillers: (Filler | null)[]): number {
  const isKept = (at: number) => fillers[at]?.source === 'courtyard';
  const holding = [...fillers.keys()].filter((at) => fillers[at]?.card === card);
  const waiting = holding.find((at) => !isKept(at));
  if (waiting !== undefined) return waiting;
  if (troupe.all_different && holding.length > 0) return -1;
  const open = [...fillers.keys()].filter((at) => !isKept(at) && troupe.accepts[at].includes(card));
  return open.find((at) => !fillers[at]) ?? open[0] ?? -1;
}

/** The complete first, then those that lack fewest cards and have most. Points break a tie. */
export function byNearness(
  progress: Record<string, TroupeProgress>,
  pointsFor: (name: string) => number,
): string[] {
  const distance = ({ places, ready, ready_with_hand }: TroupeProgress) => {
    const lacking = places.filter((filler) => !filler).length;
    return ready ? -2 : ready_with_hand ? -1 : lacking + lacking / places.length;
  };
  return Object.keys(progress).sort(
    (a, b) => distance(progress[a]) - distance(progress[b]) || pointsFor(b) - pointsFor(a),
  );
}
