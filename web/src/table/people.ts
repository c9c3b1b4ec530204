import type { PlayerInfo, Snapshot } from '../protocol';

/** Players keep their face for as long as they stay at the table. */
export function avatarOf(snapshot: Snapshot, player: PlayerInfo): number {
  const order = snapshot.players.findIndex(({ id }) => id === player.id);
  return order < 0 ? player.id : order;
}

/** The games that count in the tally: played to the end, and not for practice. */
export const counted = ({ results }: Snapshot) =>
  results.filter((result) => result.winners.length > 0 && !result.practice);

export const winsOf = (snapshot: Snapshot, player: number) =>
  counted(snapshot).filter((result) =>
    result.winners.some((seat) => result.players[seat] === player),
  ).length;
