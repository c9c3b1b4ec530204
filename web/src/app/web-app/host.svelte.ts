// Starts and watches the workers that run Python, for this tab.
import { fileAt, pyodideFiles, runtime } from './files';
import type { Call, FileWanted, FromTables, StorageProblem, ToTables } from './messages';
import { cacheForOffline, whenKept } from './offline.svelte';
import { type Port, portOver } from './port';
import { canRunPython } from './support';

export const host = $state({
  phase: 'starting' as 'starting' | 'running' | 'failed' | 'unsupported',
  /** A page has asked for something that needs Python. */
  awaited: false,
  storageProblem: null as StorageProblem | null,
});

let started: Promise<Worker> | undefined;

/** A guest's page does not call this until it needs Python. `host.phase` tells of a failure too. */
export const startHost = () => (started ??= start());

async function start(): Promise<Worker> {
  if (!(await canRunPython())) {
    host.phase = 'unsupported';
    throw new Error('this browser cannot run Python');
  }
  cacheForOffline();
  await Promise.all(pyodideFiles.map(whenKept)); // or they would be downloaded twice
  const worker = new Worker(new URL('./tables.worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage({ type: 'start', runtime } satisfies ToTables);
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      host.phase = 'failed';
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data, ports }: MessageEvent<FromTables>) => {
      if (data.type === 'storage') {
        host.storageProblem = data.problem;
      } else if (data.type === 'start-worker') {
        startJobWorker(ports[0]);
      } else if (data.type === 'file') {
        tellWhenKept(data, ports[0]);
      } else {
        host.phase = 'running';
        resolve(worker);
      }
    };
  });
}

function tellWhenKept({ url }: FileWanted, port: MessagePort): void {
  void whenKept(fileAt(url)).then(() => port.postMessage(null));
}

/** The page starts it, and not the worker that wants it, so that no browser needs nested workers. */
function startJobWorker(port: MessagePort): void {
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(runtime);
  worker.onmessage = ({ data, ports }: MessageEvent<string | FileWanted>) =>
    typeof data === 'string' ? port.postMessage(data) : tellWhenKept(data, ports[0]);
  worker.onerror = () => port.postMessage(null);
  port.onmessage = ({ data }) => (data === null ? worker.terminate() : worker.postMessage(data));
}

/** Sends the tables' worker a message once it is running, and returns the port for its answers. */
export async function callHost(message: Call): Promise<Port> {
  host.awaited = true;
  const worker = await startHost();
  if (host.phase === 'failed') throw new Error('Python has stopped');
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return portOver(port1);
}
