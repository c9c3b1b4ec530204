/** Roughly how many ems a bold line of text takes, so that it can be sized without measuring. */
export function ems(text: string): number {
  const width = (letter: string) => {
    if (letter >= '\u2e80' || /[mwMW]/.test(letter)) return 1;
    return /[ filjrt/]/.test(letter) ? 0.36 : 0.64;
  };
  return [...text].reduce((sum, letter) => sum + width(letter), 0);
}

export const NARROWEST = 0.75; // as far as a Caption narrows its letters before it shrinks them

/** The largest size at which a Caption fits that width. */
export const largestSize = (text: string, width: number) => width / ems(text) / NARROWEST;
