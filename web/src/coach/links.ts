import { href, type Query } from '../route';

/** With no seat, the page asks whose decisions to review. */
export const reviewLink = (source: Query, seat: number | null) =>
  href({ page: 'review', ...source, ...(seat !== null && { seat: String(seat) }) });

/** The replay at a step, as the reviewed seat saw it. */
export const momentLink = (source: Query, seat: number, step: number) =>
  href({ page: 'replay', ...source, review: String(seat), at: String(step) });
