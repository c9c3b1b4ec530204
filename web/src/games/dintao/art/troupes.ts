import {
  both,
  box,
  circle,
  edged,
  faint,
  fill,
  flip,
  line,
  place,
  point,
  repeat,
  rosette,
  star,
  type Drawing,
} from '../../../art/draw';
import {
  AQUA,
  BLUE,
  BRONZE,
  CREAM,
  GOLD,
  INK,
  JADE,
  ORANGE,
  PALETTE,
  PINK,
  RED,
  STEEL,
  WHITE,
  WINE,
  WOOD,
} from './palette';
import { EMBLEMS } from './emblems';
import { ribbonBall } from './emblems/lion';
import { cloud, waves } from './fair';
import { performer } from './performer';

const emblem = (name: string, x: number, y: number, scale: number, degrees = 0) =>
  place(EMBLEMS[name], x, y, scale, degrees);

const holding = (tunic: string, prop: string, scale: number, degrees = 0): Drawing => [
  ...performer(tunic, 'reaching'),
  ...emblem(prop, 28, -44 - 32 * scale, scale, degrees),
];

const carrying = (prop: string, scale: number): Drawing => [
  ...performer(BLUE, 'holding'),
  ...emblem(prop, 0, -20, scale),
];

const cartDrum: Drawing = [
  ...place(holding(JADE, 'clappers', 0.34), 38, 104, 1.05, -4),
  ...place(flip(holding(PINK, 'fan', 0.46, 8)), 124, 104, 1.05, 4),
];

/** The lion's cloth, with its dancers' legs beneath. */
export const lionDancing: Drawing = [
  line(RED, 9, 'M-2,-22L-12,-14L-10,-4M10,-22L16,-5M38,-22L34,-5M48,-22L58,-14L58,-5'),
  line(CREAM, 5, 'M-9,-1l-6,0M16,-1l-6,0M34,-1l-6,0M59,-1l-6,0'),
  fill(RED, rosette(62, -52, 7, 7)),
  edged(GOLD, BRONZE, 1, 'M-8,-62C16,-66 18,-46 36,-52C58,-58 64,-36 60,-22L-10,-22Z'),
  line(ORANGE, 3, 'M22,-50q6,10 2,22M37,-49q6,10 3,22M50,-47q6,8 3,19'),
  fill(
    JADE,
    repeat(9, (i) => circle(-7 + 8 * i, -22, 4.6)),
  ),
  ...emblem('lion-head', -4, -52, 0.64, -10),
];

const goldenLion: Drawing = [
  ...place(performer(RED, 'reaching'), 27, 105, 0.8),
  line(WOOD, 1.6, 'M48,72L51,46'),
  ...place(ribbonBall, 51, 42, 0.6),
  ...place(lionDancing, 88, 105, 0.92),
];

const jumpingDrum: Drawing = [
  ...place(holding(BLUE, 'flag', 0.55, 6), 28, 103, 0.82),
  ...place(carrying('gong', 0.38), 133, 103, 0.88, 5),
  ...place(carrying('drum', 0.38), 89, 106, 1.02, -3),
];

const songJiang: Drawing = [
  ...place(holding(RED, 'axe', 0.48, -14), 27, 102, 0.88),
  ...place(flip(holding(RED, 'blade', 0.5, -26)), 133, 102, 0.88),
  ...place([...performer(RED, 'raised'), ...emblem('shield', 0, -23, 0.42)], 80, 110),
];

const chargingOx: Drawing = [
  line(INK, 7, 'M-14,-16L-12,-3M-24,-16L-27,-3M-42,-16L-42,-3M-49,-18L-57,-4'),
  line(INK, 2, 'M-54,-30q-9,-2 -7,-13'),
  fill('#55485a', box(-56, -41, 50, 29, 13)),
  edged(RED, GOLD, 1.5, box(-46, -42, 20, 21, 3)),
  ...emblem('ox', -14, -29, 0.46, 22),
];

const oxAndOwner: Drawing = [
  ...place(performer(BLUE, 'raised', EMBLEMS.farmer), -44, -24, 0.85),
  ...place(chargingOx, -7, 0),
];

const bullfight: Drawing = [
  ...place([...oxAndOwner, ...flip(oxAndOwner)], 80, 107),
  edged(GOLD, RED, 1.5, star(80, 54, 12, 5.5, 8)),
];

const generals: Drawing = [
  ...place(performer(JADE, 'holding', EMBLEMS['general-gan']), 26, 101, 0.95),
  ...place(performer(RED, 'holding', EMBLEMS['general-liu']), 134, 101, 0.95),
  ...place(performer(BLUE, 'holding', EMBLEMS['general-fan']), 61, 109, 0.98),
  ...place(performer(STEEL, 'holding', EMBLEMS['general-xie']), 99, 109, 1.12),
];

function rider(colour: string): Drawing {
  return [
    line(INK, 2.2, both('M4,4l3,8l-2,8')),
    line(WOOD, 1.2, 'M9,0V-42'),
    ...place(performer(colour, 'holding'), 0, 5, 0.52),
    edged(colour, CREAM, 0.8, 'M-9,-36Q3,-53 15,-36q-3,3 -6,0q-3,3 -6,0q-3,3 -6,0q-3,3 -6,0Z'),
    edged(colour, GOLD, 1.2, box(-10, -5, 20, 13, 4)),
    fill(GOLD, circle(0, 1.5, 2.2)),
  ];
}

const centipede: Drawing = [
  line(
    WOOD,
    4,
    'M22,86',
    repeat(6, (i) => `L${point(42 + 20 * i, 85 + 3 * Math.sin((5 - i) * 1.3))}`),
  ),
  ...['purple', 'brown', 'red', 'blue', 'yellow', 'green'].flatMap((colour, i) =>
    place(rider(PALETTE[colour].main), 142 - 20 * i, 84 + 3 * Math.sin(i * 1.3)),
  ),
  line(WINE, 1.6, 'M18,76Q10,66 14,57M25,75Q22,64 28,58M17,92l-2,12M26,92l2,12'),
  edged(RED, GOLD, 1.2, circle(21, 85, 12)),
  fill(WHITE, circle(16, 82, 3.6), circle(25, 82, 3.6)),
  fill(INK, circle(15.3, 82, 2), circle(24.3, 82, 2)),
  line(GOLD, 1.6, 'M15,89q5,5 11,0'),
];

const aquatic: Drawing = [
  ...emblem('carp', 55, 36, 0.44, 10),
  ...emblem('shrimp', 107, 36, 0.42),
  ...place(waves(AQUA, 7), -4, 88),
  ...emblem('octopus', 30, 76, 0.48, -8),
  ...emblem('crab', 130, 78, 0.48, 8),
  ...emblem('clam', 80, 78, 0.52),
  ...place(waves(BLUE, 8), -16, 105),
];

const SCENES: Record<string, { colour: string; scene: Drawing }> = {
  'cart-drum': { colour: 'green', scene: cartDrum },
  'golden-lion': { colour: 'yellow', scene: goldenLion },
  'jumping-drum': { colour: 'blue', scene: jumpingDrum },
  'song-jiang': { colour: 'red', scene: songJiang },
  bullfight: { colour: 'brown', scene: bullfight },
  generals: { colour: 'purple', scene: generals },
  centipede: { colour: 'black', scene: centipede },
  aquatic: { colour: 'blue', scene: aquatic },
};

/** 160 by 120: the troupe on a stage in the colour of its cards. */
export function vignette(troupe: string): Drawing {
  if (!(troupe in SCENES)) return [];
  const { colour, scene } = SCENES[troupe];
  const { main, light, dark } = PALETTE[colour];
  return [
    fill(main, box(0, 0, 160, 120)),
    fill(light, rosette(80, 84, 78, 30)),
    fill(CREAM, circle(80, 84, 73)),
    ...[62, 44].map((r) => faint(0.16, fill(light, rosette(80, 84, r, 20)))),
    ...place(cloud(light, main), 20, 22, 0.42),
    ...place(flip(cloud(light, main)), 140, 22, 0.42),
    fill(colour === 'black' ? BRONZE : main, box(0, 97, 160, 23)),
    line(dark, 1.5, 'M0,97l160,0'),
    ...scene,
    line(GOLD, 3, box(0, 0, 160, 120, 9)),
  ];
}
