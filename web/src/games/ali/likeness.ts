import type { Message } from '../../base/protocol';

const ABOUT_LIKENESS = ['ali.reason.most.holds', 'ali.reason.unique.fails'];

/** A reason that says that cards are alike, made to say how, if they are all alike in one way. */
export function withLikeness(reason: Message): Message {
  if (!ABOUT_LIKENESS.includes(reason.code)) return reason;
  const { card = [], cards } = reason.args!;
  const parts = ([card, cards].flat() as string[]).map((name) => name.split('-'));
  const shared = ['colour', 'number'].find((_, at) =>
    parts.every((each) => each[at] === parts[0][at]),
  );
  return shared ? { ...reason, code: `${reason.code}.${shared}` } : reason;
}
