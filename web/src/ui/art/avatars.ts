import { CHARACTERS, DISGUISE } from './bots.ts';
import { both, circle, edged, fill, line, oval, type Drawing } from './draw.ts';

const INK = '#2b1a2e';
const WHITE = '#fff';
const BLUSH = '#f4789a';

const eyes = (y: number, apart = 13) => fill(INK, both(circle(apart, y, 4.3)));
const smile = (y: number) => line(INK, 3, `M-7,${y}q7,7 14,0`);
const muzzle = (y: number): Drawing => [
  fill(INK, oval(0, y, 4.5, 3.2)),
  line(INK, 2.4, both(`M0,${y + 2}q1,9 8,4`)),
];

/** Each has its own outline as well as its own ground. */
export const ANIMALS = {
  rabbit: {
    ground: '#e0443a',
    face: [
      fill(WHITE, both(oval(13, -23, 9, 21))),
      fill(BLUSH, both(oval(13, -25, 4, 13))),
      fill(WHITE, oval(0, 13, 31, 27)),
      fill('#ffcfd8', both(circle(21, 20, 5))),
      eyes(9),
      ...muzzle(18),
    ],
  },
  tiger: {
    ground: '#2380d8',
    face: [
      edged(INK, '#ff9f32', 7, both(circle(24, -22, 7))),
      fill('#ff9f32', oval(0, 5, 36, 31)),
      fill(WHITE, oval(0, 21, 17, 13)),
      line(INK, 3.2, 'M-8,-19l16,0M-6,-11l12,0M0,-24v15', both('M34,3l-8,2M32,15l-7,-1')),
      eyes(2, 14),
      ...muzzle(15),
    ],
  },
  pig: {
    ground: '#22995a',
    face: [
      edged(BLUSH, BLUSH, 5, both('M12,-22L31,-29L30,-6Z')),
      fill('#ffc2cc', oval(0, 5, 34, 31)),
      fill(BLUSH, oval(0, 15, 15, 11)),
      fill(INK, both(oval(5, 15, 2.3, 3.5))),
      eyes(-3, 15),
    ],
  },
  bear: {
    ground: '#f9c833',
    face: [
      fill('#3b3347', both(circle(24, -22, 11))),
      fill('#3b3347', oval(0, 5, 34, 31)),
      fill('#f0d2ac', oval(0, 18, 15, 13)),
      fill(WHITE, both(circle(14, -2, 6.5))),
      eyes(-2, 13.5),
      ...muzzle(14),
    ],
  },
  chick: {
    ground: '#9244b8',
    face: [
      line('#ffdc4d', 6, 'M0,-24v-14', both('M3,-24l8,-10')),
      fill('#ffdc4d', circle(0, 7, 33)),
      fill('#ffae57', both(circle(22, 16, 5))),
      edged('#f0622a', '#f0622a', 3, 'M-9,14L0,8L9,14L0,23Z'),
      eyes(2, 14),
    ],
  },
  frog: {
    ground: '#f57fae',
    face: [
      fill('#58b947', oval(0, 10, 38, 26), circle(-19, -16, 14), circle(19, -16, 14)),
      fill(WHITE, both(circle(19, -16, 9))),
      eyes(-16, 18),
      line(INK, 3, 'M-20,11q20,19 40,0'),
    ],
  },
  monkey: {
    ground: '#1bb3b8',
    face: [
      edged('#ffd9ae', '#86502b', 5, both(circle(34, 3, 8))),
      fill('#86502b', circle(0, 1, 33)),
      fill('#ffd9ae', circle(-11, -3, 14), circle(11, -3, 14), oval(0, 15, 22, 16)),
      eyes(-2, 11),
      smile(16),
    ],
  },
  owl: {
    ground: '#f07f24',
    face: [
      edged(
        '#474a94',
        '#474a94',
        4,
        'M-29,-30Q0,-16 29,-30Q38,10 24,27Q0,46 -24,27Q-38,10 -29,-30Z',
      ),
      fill(WHITE, both(circle(14, 0, 13.5))),
      fill(INK, both(circle(13, 0, 6))),
      fill('#ffdc4d', 'M-6,11L0,6L6,11L0,23Z'),
    ],
  },
};

/** People's faces are numbered from 0, and bots' from here, as in `tables/model/avatars.py`. */
export const FIRST_CHARACTER = 100;

export function avatar(index: number, bot: boolean): Drawing {
  const isCharacter = index >= FIRST_CHARACTER;
  const faces = Object.values(isCharacter ? CHARACTERS : ANIMALS);
  const { ground, face } = faces[Math.abs(index % FIRST_CHARACTER) % faces.length];
  return [fill(ground, circle(0, 0, 50)), ...face, ...(bot && !isCharacter ? DISGUISE : [])];
}
