/** A move to be marked on the table. */
export interface Pointer {
  move: string;
  tag: string;
  /** What a screen reader says for a tag that is not a hint's number. */
  spoken?: string;
  /** It is there to compare with, and is not recommended. */
  faint?: boolean;
  /** A better move. What the two have in common is not at fault, and is left unmarked. */
  sparing?: string;
}

/** The ids that it marks. */
export function idsOf({ move, sparing }: Pointer, partsOf: (words: string[]) => string[]) {
  const spared = sparing ? partsOf(sparing.split(' ')) : [];
  return partsOf(move.split(' ')).filter((id) => !spared.includes(id));
}
