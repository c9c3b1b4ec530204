// The bots: fruit and sweets from a night market, built as robots. A dark screen with lit eyes is
// what they share, and each has an outline and a colour that no other has.
import { beads, both, box, circle, edged, fill, line, oval, place, rosette, star } from './draw.ts';
import type { Drawing } from './draw.ts';

const SCREEN = '#20162e';
const GLOW = '#8dfff0';
const STEEL = '#dfe7f2';
const LEAF = '#35a853';

const EYES = {
  open: [fill(GLOW, both(box(7, -8, 9, 12, 4))), line(GLOW, 2.6, 'M-4,7q4,4 8,0')],
  happy: [line(GLOW, 4, both('M7,0q6,-10 12,0')), fill(GLOW, 'M-5,4q5,11 10,0Z')],
  sleepy: [line(GLOW, 4, both('M7,-3q6,7 12,0')), fill(GLOW, circle(0, 7, 2.4))],
  winking: [
    fill(GLOW, circle(-12, -2, 5.5)),
    line(GLOW, 3.6, 'M17,-6l-9,4l9,3'),
    line(GLOW, 2.6, 'M-4,7q4,4 8,0'),
  ],
  wide: [line(GLOW, 3.4, both(circle(12, -1, 6))), fill(GLOW, oval(0, 8, 2.6, 2))],
  starry: [fill(GLOW, star(-12, -1, 9, 4.4), star(12, -1, 9, 4.4))],
  curious: [fill(GLOW, circle(-12, -1, 4), circle(12, -2, 7)), line(GLOW, 2.6, 'M-6,7q4,4 8,1')],
  cool: [fill(GLOW, both('M4,-7l16,0q0,10 -8,10t-8,-10Z')), line(GLOW, 2.6, 'M-6,8q7,3 12,-1')],
};

const screen = (eyes: Drawing, y: number, scale = 1): Drawing =>
  place([fill(SCREEN, box(-26, -14, 52, 28, 12)), ...eyes], 0, y, scale);

const ears = (x: number, y: number) => edged(STEEL, SCREEN, 2, both(box(x, y - 9, 11, 18, 4)));

const aerial = (x: number, y: number, bulb: string): Drawing => [
  line(STEEL, 3.5, `M${x * 0.6},-18L${x},${y}`),
  edged(bulb, SCREEN, 2, circle(x, y, 5.5)),
];

/** In the order of `app.bot-names` in the catalogues. */
export const CHARACTERS = {
  mango: {
    ground: '#1f6fd0',
    face: [
      ...aerial(-14, -37, '#ff5d4a'),
      ears(32, 4),
      fill('#ffa51f', 'M2,-28C46,-30 46,30 6,37Q-12,41 -27,37C-36,33 -33,24 -35,12Q-39,-26 2,-28Z'),
      fill('#ff6a3d', 'M2,-28Q30,-29 35,-5Q22,-20 -12,-25Z'),
      fill('#5fd068', 'M2,-27Q8,-46 30,-36Q20,-21 2,-27Z'),
      ...screen(EYES.happy, 5),
    ],
  },
  taro: {
    ground: '#ffd76a',
    face: [
      ...aerial(0, -38, '#ff7eb6'),
      ears(30, 6),
      fill('#9a62d6', box(-33, -25, 66, 60, 20)),
      line('#dcc2f7', 3, 'M-19,-16l10,0M4,-17l14,0M-16,27l12,0M8,27l8,0'),
      ...screen(EYES.sleepy, 5),
    ],
  },
  lychee: {
    ground: '#9fe6d2',
    face: [
      ...aerial(12, -39, '#fff'),
      ears(33, 6),
      edged('#e5304b', '#e5304b', 3, star(0, 6, 37, 31.5, 16)),
      fill('#ff9aa5', beads(0, 6, 26, 10, 2.2)),
      fill(LEAF, 'M2,-25Q-6,-45 -27,-34Q-16,-20 2,-25Z'),
      ...screen(EYES.winking, 6),
    ],
  },
  mochi: {
    ground: '#ee5f9b',
    face: [
      ...aerial(0, -35, '#5fd068'),
      ears(33, 9),
      fill('#fffaf2', 'M0,-23C28,-23 39,0 39,17Q39,34 0,34Q-39,34 -39,17C-39,0 -28,-23 0,-23Z'),
      fill('#ffb3c7', both(oval(25, 24, 6, 4))),
      ...screen(EYES.open, 5),
    ],
  },
  guava: {
    ground: '#7a3fb8',
    face: [
      ...aerial(-19, -34, '#ffdc4d'),
      ...aerial(19, -34, '#ffdc4d'),
      ears(32, 6),
      fill('#62c84e', circle(0, 6, 36)),
      fill('#ff8f9c', rosette(0, 6, 27, 9)),
      fill('#fff3d6', beads(0, 6, 22, 8, 2)),
      ...screen(EYES.wide, 6),
    ],
  },
  sesame: {
    ground: '#ff8a3c',
    face: [
      ...aerial(0, -40, '#fff'),
      ears(29, 12),
      fill('#4a4560', 'M0,-33C16,-20 34,-4 34,13Q34,39 0,39Q-34,39 -34,13C-34,-4 -16,-20 0,-33Z'),
      fill('#fff3d6', oval(0, -19, 2, 3.6), both(oval(9, -11, 2, 3.6))),
      line(STEEL, 4, box(-26, -2, 52, 28, 12)),
      ...screen(EYES.curious, 12),
    ],
  },
  pomelo: {
    ground: '#d2352f',
    face: [
      ...aerial(0, -41, '#fff'),
      ears(31, 13),
      fill('#dbe85c', circle(0, -12, 20), oval(0, 14, 36, 27)),
      // Its peel is worn as a hat, as children do at the Moon Festival.
      edged(LEAF, LEAF, 3, 'M0,-33Q20,-32 25,-8L11,-16L0,-8L-11,-16L-25,-8Q-20,-32 0,-33Z'),
      ...screen(EYES.starry, 14),
    ],
  },
  pineapple: {
    ground: '#0e8691',
    face: [
      edged('#7be06b', '#7be06b', 3, 'M-12,-14L-24,-36L-9,-29L0,-46L9,-29L24,-36L12,-14Z'),
      ears(28, 10),
      fill('#ffd12e', box(-31, -20, 62, 60, 24)),
      line('#d9861a', 2.6, 'M-18,-8l9,-7l9,7l9,-7l9,7M-18,28l9,6l9,-6l9,6l9,-6'),
      ...screen(EYES.cool, 10),
    ],
  },
};

/** Worn over a person's animal while a bot plays for them. */
export const DISGUISE: Drawing = [
  edged(STEEL, SCREEN, 2, box(-2.5, -32, 5, 20), circle(0, -36, 6)),
  edged(STEEL, SCREEN, 2, box(-38, -10, 76, 18, 5)),
  edged(STEEL, SCREEN, 2, box(-30, -19, 60, 36, 15)),
  ...screen(EYES.open, -1),
];
