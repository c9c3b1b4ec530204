// The Web Worker that stands in for the server. It runs renao/web_app/host.py.
import { openDatabase } from './database';
import type { FromTables, Runtime, ToTables } from './messages';
import { type Port, portOver } from './port';
import { type Python, startPython } from './python';
import { waitForFile } from './wait-for-file';

interface Host {
  start(): Promise<void>;
  serve_request(
    port: Port,
    method: string,
    target: string,
    token: string | undefined,
    body: Uint8Array,
    guestOf: string | undefined,
  ): Promise<void>;
  serve_session(port: Port, code: string, guestOf: string | undefined): Promise<void>;
}

const MOST_UNREAD = 1_000_000; // characters, from a guest who sends faster than they are answered

// The page sends nothing more until these are there.
let python: Python;
let host: Host;
let puzzles: Promise<void> | undefined;

const tell = (message: FromTables, ...transfer: MessagePort[]) =>
  postMessage(message, { transfer });

function startWorker(): Port {
  const { port1, port2 } = new MessageChannel();
  tell({ type: 'start-worker' }, port2);
  return portOver(port1);
}

async function start(runtime: Runtime): Promise<void> {
  const opening = openDatabase((problem) => tell({ type: 'storage', problem }));
  python = await startPython(runtime, 'tables', waitForFile);
  const database = await opening;
  const tabs = portOver(new BroadcastChannel('renao.tables'));
  host = python.api.pyimport('renao.web_app.host').Host(database, tabs, startWorker);
  await host.start();
  tell({ type: 'started' });
}

/** Python would take a game whose puzzles are missing for one that has none. */
const addPuzzles = () =>
  (puzzles ??= python.add('puzzles.tgz').catch((error) => {
    puzzles = undefined;
    throw error;
  }));

// An error that is reported, or thrown because Python has died, reaches the page. One that only
// ends a request or a session does not.
onmessage = ({ data, ports: [end] }: MessageEvent<ToTables>) => {
  if (data.type === 'start') {
    start(data.runtime).catch(reportError);
    return;
  }
  const port = portOver(end, data.guestOf === undefined ? Infinity : MOST_UNREAD);
  if (data.type === 'session') {
    host.serve_session(port, data.code, data.guestOf).catch(console.error);
  } else {
    const { method, target, token, body, guestOf } = data;
    const serve = () =>
      void host.serve_request(port, method, target, token, body, guestOf).catch(console.error);
    if (target !== 'study') return serve();
    // With no answer, the page says that it could not be loaded, and offers to try again.
    addPuzzles()
      .then(serve, () => port.close())
      .catch(reportError);
  }
};
