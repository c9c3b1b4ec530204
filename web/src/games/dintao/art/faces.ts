// What lies under the lettering of a card (100 by 140) and of a tile (100 by 100).
import {
  box,
  circle,
  edged,
  faint,
  fill,
  flip,
  line,
  place,
  repeat,
  rosette,
  sparkle,
  sunburst,
  type Drawing,
} from '../../../ui/art/draw';
import { cloud } from './fair';
import { AQUA, CREAM, FOAM, GOLD, JADE, PINK, WHITE, WINE, type Colour } from './palette';

export interface Face {
  colours: Colour[];
  emblems: Drawing[];
  elite: boolean;
  seaCreature: boolean;
}

const PETAL = '#ffe2ea';
const DEEP_WATER = '#0b4f78';

export const blossom: Drawing = [
  edged(PINK, WHITE, 1.2, rosette(0, 0, 5.6, 5)),
  edged(GOLD, WINE, 0.8, circle(0, 0, 2.2)),
];

const spray: Drawing = [
  edged(JADE, CREAM, 0.8, 'M0,0Q-7,-12 -2,-22Q6,-12 0,0ZM0,0Q12,7 20,2Q11,-6 0,0Z'),
  ...blossom,
];

const mark = (colour: Colour, x: number, y: number, scale: number): Drawing =>
  place([fill(colour.text, colour.mark)], x, y, scale);

/** A full moon with an emblem before it. At scale 1 its radius is 50. */
function moon(emblem: Drawing, colour: Colour, paper: string): Drawing {
  return [
    fill(colour.dark, rosette(0, 0, 52, 20)),
    edged(paper, GOLD, 2, circle(0, 0, 49)),
    faint(0.22, fill(paper === FOAM ? AQUA : GOLD, sunburst(0, 0, 48, 16))),
    ...place(emblem, 0, 0, 0.96),
  ];
}

const CARD_WAVES: Drawing = [
  edged(
    AQUA,
    WHITE,
    1.5,
    'M2,112',
    repeat(4, () => 'c8,0 8,-9 18,-8c-6,3 -2,8 6,8'),
    'V126L2,126Z',
  ),
  fill(
    DEEP_WATER,
    'M1,117',
    repeat(7, () => 'q7,7 14,0'),
    'V131q0,8 -8,8L9,139q-8,0 -8,-8Z',
  ),
];

const CARD_FLOWERS: Drawing = [
  line(GOLD, 5, box(2.5, 2.5, 95, 135, 8)),
  line(WHITE, 2.4, box(2.5, 2.5, 95, 135, 8)),
  ...place(blossom, 5, 5, 0.6),
  ...place(blossom, 95, 5, 0.6),
  ...place(blossom, 61, 4, 0.5),
  ...place(spray, 9, 112, 1.1, -8),
  ...place(spray, 91, 112, 1.1, -82),
  ...place(blossom, 7, 71, 0.85),
  ...place(blossom, 93, 71, 0.85),
  ...place(blossom, 6, 86, 0.55),
  ...place(blossom, 94, 86, 0.55),
];

/** Takes the caption's place when there is none, or no room to read it. */
export const beading: Drawing = [
  fill(
    GOLD,
    sparkle(50, 130, 6),
    circle(37, 130, 2),
    circle(63, 130, 2),
    circle(28, 130, 1.3),
    circle(72, 130, 1.3),
  ),
];

const BUBBLES: Drawing = [
  faint(0.6, line(FOAM, 1.3, circle(82, 17, 6), circle(73, 31, 3.5), circle(87, 33, 2.2))),
];

function clouds({ light, main }: Colour): Drawing {
  const left = place(cloud(light, main), -32, 0, 0.42);
  return place([...left, ...flip(left)], 50, 121);
}

/** The emblems are raised by `rise`, to stay clear of a tall caption. */
export function card({ colours, emblems, elite, seaCreature }: Face, rise = 0): Drawing {
  const [first, second] = colours;
  const ground = fill(first.main, box(0, 0, 100, 140, 10));
  const rim = box(1, 1, 98, 138, 9);
  if (second) {
    return [
      ground,
      fill(second.main, 'M63,0L90,0q10,0 10,10V130q0,10 -10,10L37,140Z'),
      line(CREAM, 1.5, 'M63,1L37,139'),
      ...place(moon(emblems[0], first, CREAM), 30, 68 - rise, 0.5),
      ...place(moon(emblems[1], second, CREAM), 70, 92 - rise, 0.5),
      ...mark(first, 14, 109, 0.9),
      ...mark(second, 86, 52, 0.9),
      fill(second.dark, 'M0,121L100,121V130q0,10 -10,10L10,140q-10,0 -10,-10Z'),
      line(first.light, 2, rim),
    ];
  }
  return [
    ground,
    fill(first.dark, 'M0,121L100,121V130q0,10 -10,10L10,140q-10,0 -10,-10Z'),
    ...(seaCreature ? BUBBLES : clouds(first)),
    ...place(moon(emblems[0], first, seaCreature ? FOAM : CREAM), 50, 81 - rise, 0.74),
    ...mark(first, 13, 51, 0.85),
    ...mark(first, 87, 51, 0.85),
    ...(seaCreature ? CARD_WAVES : []),
    line(first.light, 2, rim),
    ...(elite ? CARD_FLOWERS : []),
  ];
}

const TILE_WAVES = edged(
  AQUA,
  WHITE,
  4,
  'M3,80',
  repeat(3, () => 'q15.67,16 31.33,0'),
  'V84q0,13 -13,13L16,97q-13,0 -13,-13Z',
);

export function tile({ colours, elite, seaCreature }: Face): Drawing {
  const [first, second] = colours;
  return [
    fill(first.main, box(0, 0, 100, 100, 16)),
    ...(second ? [fill(second.main, 'M0,54L100,48V84q0,16 -16,16L16,100q-16,0 -16,-16Z')] : []),
    line(first.light, 3, box(1.5, 1.5, 97, 97, 15)),
    ...(seaCreature ? [TILE_WAVES] : []),
    ...(elite
      ? [line(first.dark, 10, box(6, 6, 88, 88, 11)), line(PETAL, 8, box(4, 4, 92, 92, 12))]
      : []),
  ];
}

/** On the smallest tiles a picture is told apart more easily than a glyph, in any language. */
export function tileEmblems({ emblems, seaCreature }: Face): Drawing {
  const disc = (emblem: Drawing) => [
    fill(seaCreature ? FOAM : CREAM, circle(0, 0, 47)),
    ...place(emblem, 0, 0, 1.04),
  ];
  if (emblems.length === 1) return place(disc(emblems[0]), 50, 49, 0.84);
  return [...place(disc(emblems[0]), 33, 33, 0.62), ...place(disc(emblems[1]), 68, 68, 0.62)];
}

/** The emblems and the colour's mark, in the `height` that a tile's name leaves above it. */
export function tileAboveName({ colours, emblems, seaCreature }: Face, height: number): Drawing {
  const scale = Math.min(height, emblems.length > 1 ? 46 : 66) / 104;
  const at = (index: number, x: number) =>
    place(
      moon(emblems[index], colours[index], seaCreature ? FOAM : CREAM),
      x,
      height / 2 + 2,
      scale,
    );
  if (emblems.length > 1) return [...at(0, 27), ...at(1, 73)];
  return [...at(0, 58), ...mark(colours[0], 15, height / 2 + 2, 0.9)];
}

/** The emblems and colour marks, for a tile large enough to show them. */
export function tileDetail({ colours, emblems, seaCreature }: Face): Drawing {
  const [first, second] = colours;
  if (second) {
    return [
      ...place(moon(emblems[0], first, CREAM), 76, 27, 0.39),
      ...place(moon(emblems[1], second, CREAM), 26, 74, 0.39),
    ];
  }
  return [
    ...place(moon(emblems[0], first, seaCreature ? FOAM : CREAM), 67, seaCreature ? 62 : 67, 0.55),
    ...(seaCreature ? [TILE_WAVES] : []),
    ...mark(first, 20, 66, 1.2),
  ];
}
