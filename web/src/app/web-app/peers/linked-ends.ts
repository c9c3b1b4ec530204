// For tests: the two ends of a connection, with no network between them.
import { type Frame, Multiplexer } from './multiplexer';

export function linkedEnds(binding = 'the fingerprints') {
  const crossed: Frame[] = [];
  const sendTo = (end: () => Multiplexer) => (frame: Frame) => {
    crossed.push(frame);
    queueMicrotask(() => end().receive(frame));
  };
  const host: Multiplexer = new Multiplexer(sendTo(() => guest));
  const guest: Multiplexer = new Multiplexer(sendTo(() => host));
  return { host: { ports: host, binding }, guest: { ports: guest, binding }, crossed };
}
