// What of a card's name can be written large enough to read. Sizes are hundredths of its width.
import { largestSize } from '../../../ui/art/lettering';

export const CAPTION_WIDTH = 92;
const USUAL_SIZE = 16;
const LARGEST_IN_TWO = 23; // two larger lines would hide the emblem

/** One line, two, or none. `least` is the smallest size that can be read. */
export function captionOf(name: string, least: number): { lines: string[]; size: number } {
  const size = Math.max(USUAL_SIZE, least);
  const fits = (line: string) => size <= largestSize(line, CAPTION_WIDTH);
  const halves = name.split(name.includes('/') ? '/' : ' ');
  const ways = size <= LARGEST_IN_TWO ? [[name], halves] : [[name]];
  return { lines: ways.find((lines) => lines.every(fits)) ?? [], size };
}
