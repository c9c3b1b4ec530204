const [SHORTEST, LONGEST] = [3, 4]; // letters

/** The word, or else its start with a full stop. Empty if neither fits. */
export function abbreviate(word: string, fits: (text: string) => boolean): string {
  if (fits(word)) return word;
  for (let length = Math.min(LONGEST, word.length - 1); length >= SHORTEST; length--) {
    const short = `${word.slice(0, length)}.`;
    if (fits(short)) return short;
  }
  return '';
}
