// What of a card's name can be written large enough to read. Sizes are hundredths of its width.
import { abbreviate } from '../../../stage/abbreviate';
import { largestSize } from '../../../ui/art/lettering';

export const CAPTION_WIDTH = 95;
const USUAL_SIZE = 16;
const LARGEST = 35; // or it would crowd out the picture

/**
 * The fullest form of the name that fits at `least`, the smallest size that can be read.
 * `room` is the height that two lines may take. `standsFor` is a sea creature's role.
 */
export function captionOf(
  name: string,
  least: number,
  room: number,
  standsFor?: string,
): { lines: string[]; size: number } {
  const size = Math.max(USUAL_SIZE, least);
  if (size > LARGEST) return { lines: [], size };
  const fits = (line: string) => size <= largestSize(line, CAPTION_WIDTH);
  const shortForms = (text: string) => {
    const words = text.split(' ');
    // General Fan is not the Fan.
    const initialled = words.length === 2 ? [`${words[0][0]}.${words[1]}`] : [];
    return [text, ...initialled, abbreviate(words.at(-1)!, fits)];
  };
  const lastWord = (role: string) => abbreviate(role.split(' ').at(-1)!, fits);
  const [first, second] = name.split('/');
  const ways: string[][] = [];
  if (standsFor && 2 * size <= room) {
    const [creature, role] = [name, standsFor].map((text) => shortForms(text).find(fits));
    const clipped = abbreviate(standsFor, (text) => fits(`=${text}`));
    if (creature && role) ways.push([creature, `=${role}`], [`${creature}=`, role]);
    if (creature && clipped) ways.push([creature, `=${clipped}`]);
  }
  ways.push([name]);
  if (second) {
    ways.push([`${first}/`, second], [`${lastWord(first)}/`, lastWord(second)]);
  } else {
    if (2 * size <= room) ways.push(name.split(' '));
    ways.push(...shortForms(name).map((form) => [form]));
  }
  return { lines: ways.find((way) => way.every((line) => line && fits(line))) ?? [], size };
}
