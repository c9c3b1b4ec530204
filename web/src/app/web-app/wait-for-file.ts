// A worker's end of `whenKept`. If it fetched a file sooner, that would be downloaded twice.
import type { FileWanted } from './messages';
import type { WaitForFile } from './python';

export const waitForFile: WaitForFile = (url) => {
  const { port1, port2 } = new MessageChannel();
  postMessage({ type: 'file', url } satisfies FileWanted, { transfer: [port2] });
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
};
