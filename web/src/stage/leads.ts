/** All who share the most points lead, once anybody has scored. */
export const leads = (scores: number[], seat: number) =>
  scores[seat] > 0 && scores[seat] === Math.max(...scores);
