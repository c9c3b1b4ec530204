// The Web Worker that stands in for the server. It runs renao/web_app/host.py.
import { openDatabase } from './database';
import type { FromTables, Runtime, ToTables } from './messages';
import { type Port, portOver } from './port';
import { startPython } from './python';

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

let host: Host; // the page sends nothing more until it is there

const tell = (message: FromTables, ...transfer: MessagePort[]) =>
  postMessage(message, { transfer });

function startWorker(): Port {
  const { port1, port2 } = new MessageChannel();
  tell({ type: 'start-worker' }, port2);
  return portOver(port1);
}

async function start(runtime: Runtime): Promise<void> {
  const [python, database] = await Promise.all([
    startPython(runtime, 'tables'),
    openDatabase((problem) => tell({ type: 'storage', problem })),
  ]);
  const tabs = portOver(new BroadcastChannel('renao.tables'));
  host = python.pyimport('renao.web_app.host').Host(database, tabs, startWorker);
  await host.start();
  tell({ type: 'started' });
}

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
    host.serve_request(port, method, target, token, body, guestOf).catch(console.error);
  }
};
