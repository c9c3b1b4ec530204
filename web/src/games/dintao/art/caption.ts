// What of a card's name can be written large enough to read. Sizes are hundredths of its width.
import { abbreviate } from '../../../stage/abbreviate';
import { largestSize } from '../../../ui/art/lettering';

export const CAPTION_WIDTH = 95;
const USUAL_SIZE = 16;
const LARGEST = 35; // or it would crowd out the picture

/**
 * The fullest form of the name that fits at `least`, the smallest size that can be read.
 * `room` is the height that two lines may take.
 */
export function captionOf(
  name: string,
  least: number,
  room: number,
): { lines: string[]; size: number } {
  const size = Math.max(USUAL_SIZE, least);
  if (size > LARGEST) return { lines: [], size };
  const fits = (line: string) => size <= largestSize(line, CAPTION_WIDTH);
  const roles = name.split('/');
  const words = name.split(' ');
  const lastWords = roles.map((role) => abbreviate(role.split(' ').at(-1)!, fits));
  const ways = [[name], roles];
  if (roles.length === 1 && words.length === 2) {
    if (2 * size <= room) ways.push(words);
    ways.push([`${words[0][0]}.${words[1]}`]); // General Fan is not the Fan
  }
  const lines = [...ways, lastWords].find((way) => way.every((line) => line && fits(line)));
  return { lines: lines ?? [], size };
}
