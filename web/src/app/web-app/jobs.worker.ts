// A Web Worker in which bots and the coach think. It runs renao/web_app/job_worker.py.
import type { Runtime } from './messages';
import { startPython } from './python';
import { waitForFile } from './wait-for-file';

/** As scripts/site/runtime.py packs them. */
function archiveWith(path: string): string {
  const game = /\/games\/(\w+)\/bot\//.exec(path)?.[1];
  if (!game) throw new Error(`no archive has ${path}`);
  return `weights-${game}.tgz`;
}

async function start(runtime: Runtime): Promise<void> {
  const python = await startPython(runtime, 'jobs', waitForFile);
  const work: (job: string) => string | undefined = python.api
    .pyimport('renao.web_app.job_worker')
    .start(postMessage.bind(self));

  async function doJob(job: string): Promise<void> {
    const missing = work(job);
    if (!missing) return;
    await python.add(archiveWith(missing));
    if (work(job)) throw new Error(`${missing} is not in its archive`);
  }
  onmessage = ({ data }: MessageEvent<string>) => doJob(data).catch(reportError);
}

onmessage = ({ data }: MessageEvent<Runtime>) => start(data).catch(reportError);
