// Where things stand in the temple square, in pixels.
import type { Size } from '../../stage/fit';

export interface Box extends Size {
  x: number;
  y: number;
}

/**
 * The far row and the near one, each from left to right. Numbers count seats from the viewer's,
 * so the neighbours that cards are passed to are on the sides that the rules name.
 */
const ROWS: Record<number, number[][]> = {
  2: [[1], [0]],
  3: [[1, 2], [0]],
  4: [
    [1, 2],
    [0, 3],
  ],
  5: [
    [2, 3],
    [1, 0, 4],
  ],
  6: [
    [2, 3, 4],
    [1, 0, 5],
  ],
};
const IN_ONE_ROW: Record<number, number[][]> = {
  2: [[0, 1]],
  3: [[1, 0, 2]],
  4: [[1, 0, 3, 2]],
  5: [[2, 1, 0, 4, 3]],
  6: [[3, 2, 1, 0, 5, 4]],
};
const WIDE_PLOT = 3.2; // times its height: a single row then makes better use of the square
const LEAST_GROUND = 180;
const SKY_SHARE = 0.27;
const WITHOUT_MAT = 0.62; // the height of a row that has only the viewer in it

export function layOut(players: number, { width, height }: Size, isSeated: boolean, leastSky = 0) {
  const sky = Math.max(leastSky, Math.min((height - LEAST_GROUND) * SKY_SHARE, width * 0.3));
  const ground = height - sky;
  const isWide = width / ROWS[players][0].length > (WIDE_PLOT * ground) / 2;
  const rows = (isWide ? IN_ONE_ROW : ROWS)[players];
  const weights: number[] = rows.map((row) => (isSeated && row.join() === '0' ? WITHOUT_MAT : 1));
  const unit = ground / weights.reduce((a, b) => a + b);
  const plots: Box[] = [];
  rows.forEach((row, at) =>
    row.forEach((step, column) => {
      const [across, down] = [width / row.length, unit * weights[at]];
      plots[step] = { x: column * across, y: sky + at * unit, width: across, height: down };
    }),
  );
  return { plots, horizon: sky + unit * 0.1 };
}

const ASPECT = 9 / 16;
const [STEP_ACROSS, STEP_BACK] = [0.9, 0.42]; // troupes overlap a little, and ranks by half
const STAGGER = 0.3; // each rank stands this far to one side of the next
const WORTH_A_RANK = 1.25; // how much larger they must get for the sake of another
const MOST_RANKS = 3;

/** Troupes in as many ranks as lets them be largest, the farthest first. */
export function standTroupes(count: number, room: Size, widest = Infinity): Box[] {
  const spanIn = (ranks: number) =>
    1 + (Math.ceil(count / ranks) - 1) * STEP_ACROSS + (ranks > 1 ? STAGGER : 0);
  const widthIn = (ranks: number) =>
    Math.min(
      widest,
      room.width / spanIn(ranks),
      room.height / ASPECT / (1 + (ranks - 1) * STEP_BACK),
    );
  const worth = (ranks: number) => widthIn(ranks) / WORTH_A_RANK ** ranks;
  const options = Array.from({ length: Math.min(count, MOST_RANKS) }, (_, at) => at + 1);
  const enough = options.find((ranks) => widthIn(ranks) === widest);
  const ranks = enough ?? options.sort((a, b) => worth(b) - worth(a))[0];
  const [width, inRank] = [widthIn(ranks), Math.ceil(count / ranks)];
  const [height, left] = [width * ASPECT, (room.width - width * spanIn(ranks)) / 2];
  return Array.from({ length: count }, (_, index) => {
    const rank = Math.floor(index / inRank);
    const x = left + ((index % inRank) * STEP_ACROSS + (rank % 2) * STAGGER) * width;
    return { x, y: room.height - height * (1 + rank * STEP_BACK), width, height };
  }).reverse();
}

const TROUPES_SHARE = { width: 0.8, height: 0.4 }; // of a plot, beside its head and above its mat
const HEIGHT_WITHOUT_MAT = 0.68;

/** One width for every village's troupes, so that a village with fewer does not look grander. */
export function commonTroupeWidth(
  villages: { count: number; plot: Size; isMine?: boolean }[],
): number {
  const widths = villages.flatMap(({ count, plot, isMine }) => {
    const width = plot.width * TROUPES_SHARE.width;
    const height = plot.height * (isMine ? HEIGHT_WITHOUT_MAT : TROUPES_SHARE.height);
    return standTroupes(count, { width, height }).map((box) => box.width);
  });
  return Math.min(...widths);
}
