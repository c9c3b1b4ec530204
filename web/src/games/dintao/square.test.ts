import { describe, expect, test } from 'vitest';
import type { Size } from '../../stage/fit';
import { fitMat } from './mat';
import { type Box, commonTroupeWidth, layOut, standTroupes } from './square';

const SLACK = 0.01;
const isWithin = ({ x, y, width, height }: Box, room: Size) =>
  Math.min(x, y, room.width - x - width, room.height - y - height) > -SLACK;

describe.each([
  { width: 310, height: 130 },
  { width: 380, height: 420 },
  { width: 1060, height: 300 },
  { width: 1600, height: 760 },
])('in $width by $height', (room) => {
  test.each([2, 3, 4, 5, 6])('%i villages fill the ground between them', (players) => {
    const { plots } = layOut(players, room, true);
    const sky = Math.min(...plots.map(({ y }) => y));
    const area = plots.reduce((sum, { width, height }) => sum + width * height, 0);
    expect(plots.filter((plot) => isWithin(plot, room))).toHaveLength(players);
    expect(area).toBeCloseTo(room.width * (room.height - sky));
  });

  test.each([3, 4, 5, 6])('of %i, the next player is left of the one before', (players) => {
    const { plots } = layOut(players, room, true);
    expect(plots[1].x).toBeLessThan(plots[players - 1].x);
  });

  test.each([1, 2, 5, 12])('%i troupes all stand inside', (count) => {
    expect(standTroupes(count, room).filter((box) => isWithin(box, room))).toHaveLength(count);
  });

  test('a lone troupe is no larger than those of a village with many', () => {
    const widest = commonTroupeWidth([0, 1, 5].map((count) => ({ count, plot: room })));
    expect(standTroupes(1, room, widest)[0].width).toBe(standTroupes(5, room, widest)[0].width);
  });

  test.each([0, 1, 7, 30])('a mat of %i cards stays inside', (count) => {
    expect(isWithin({ x: 0, y: 0, ...fitMat(count, room, 80) }, room)).toBe(true);
  });
});
