import type { Snapshot } from '../protocol';

/** The games that count in the tally: played to the end, and not for practice. */
export const counted = ({ results }: Snapshot) =>
  results.filter((result) => result.winners.length > 0 && !result.practice);

export const winsOf = (snapshot: Snapshot, player: number) =>
  counted(snapshot).filter((result) =>
    result.winners.some((seat) => result.players[seat] === player),
  ).length;
