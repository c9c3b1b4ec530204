// What lies under the lettering of a card (100 by 140) and of a tile (100 by 100).
import {
  box,
  circle,
  edged,
  faint,
  fill,
  place,
  repeat,
  sparkle,
  type Drawing,
} from '../../../ui/art/draw';
import { numeral } from './numerals';
import { INK, SUN, WHITE, type Suit } from './palette';
import type { Rule } from './rules';

export function numberCard(
  { main, light, dark, text, shape, middle }: Suit,
  value: number,
): Drawing {
  return [
    edged(WHITE, main, 1.5, box(0.75, 0.75, 98.5, 138.5, 11)),
    fill(light, box(5, 5, 90, 130, 7)),
    fill(
      main,
      'M5,118',
      repeat(6, () => 'q7.5,8 15,0'),
      'V128q0,7 -7,7L12,135q-7,0 -7,-7Z',
    ),
    fill(
      WHITE,
      repeat(5, (i) => circle(20 + 15 * i, 128, 1.8)),
      sparkle(50, 18, 6),
      sparkle(14, 106, 4.5),
      sparkle(87, 104, 5.5),
    ),
    ...place([edged(dark, dark, 6, shape)], 50, 76, 0.8),
    ...place([edged(main, main, 6, shape)], 50, 73, 0.8),
    ...place([fill(main, shape)], 81, 20, 0.18),
    ...place(numeral(value, text), 50, 73 + 0.8 * middle, middle ? 1 : 1.18),
    ...place(numeral(value, dark), 18, 21, 0.5),
  ];
}

export function numberTile({ main, light, text, shape, middle }: Suit, value: number): Drawing {
  return [
    edged(light, main, 4, box(2, 2, 96, 96, 18)),
    ...place([edged(main, main, 6, shape)], 50, 50, 0.86),
    ...place(numeral(value, text), 50, 50 + 0.86 * middle, middle ? 1.15 : 1.4),
  ];
}

export function ruleCard({ paper, picture }: Rule, captioned: boolean): Drawing {
  return [
    fill(INK, box(0, 0, 100, 140, 11)),
    fill(paper, 'M5,36Q5,5 36,5L64,5Q95,5 95,36V98q0,6 -6,6L11,104q-6,0 -6,-6Z'),
    faint(0.45, fill(WHITE, circle(50, 55, 40))),
    fill(
      SUN,
      sparkle(9, 9, 4),
      sparkle(91, 9, 4),
      captioned ? '' : repeat(3, (i) => sparkle(28 + 22 * i, 122, i === 1 ? 9 : 5)),
    ),
    ...place(picture, 50, 57, 1.05),
  ];
}

/** `band` is the height that a caption takes at its foot. The picture has the rest. */
export function ruleTile({ paper, picture }: Rule, band: number): Drawing {
  return [
    edged(paper, INK, 7, box(3.5, 3.5, 93, 93, 18)),
    ...place(picture, 50, 50 - 0.42 * band, 1.02 - band / 130),
    fill(INK, band ? box(0, 100 - band, 100, band, 10) : ''),
  ];
}
