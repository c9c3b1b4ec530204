// Starts Python in a module worker, from the files that `make build/runtime` writes.
import { parseTarGzip, type ParsedTarFileItem } from 'nanotar';
import type { PyodideAPI, PyodideConfig } from 'pyodide';
import type { Runtime } from './messages';
import { refuseWasmGc } from './wasm-gc';

/** What a worker runs: the tables and study, or the bots and the coach. */
export type Role = 'tables' | 'jobs';

/** Resolves when the file at that address may be fetched. */
export type WaitForFile = (url: string) => Promise<unknown>;

export interface Python {
  api: PyodideAPI;
  /** Adds an archive that was left out at the start, such as `puzzles.tgz`. */
  add(archive: string): Promise<void>;
}

/** An interpreter that can import `renao`. It works on each file while the next is on its way. */
export async function startPython(
  runtime: Runtime,
  role: Role,
  waitFor: WaitForFile = async () => {},
): Promise<Python> {
  if (runtime.withoutWasmGc) refuseWasmGc();
  function fetchSoon(url: string): Promise<ParsedTarFileItem[]> {
    const files = waitFor(url).then(() => fetchArchive(url));
    files.catch(() => {}); // it is thrown when its turn comes
    return files;
  }
  const renao = fetchSoon(`${runtime.renao}renao.tgz`);
  const forTables = role === 'tables' && {
    pydantic: fetchSoon(`${runtime.python}pydantic.tgz`),
    tables: fetchSoon(`${runtime.renao}tables.tgz`),
  };

  let root: string;
  const api = await startPyodide(new URL(runtime.python), async (_, { sitePackages }) => {
    root = sitePackages;
  });
  function install(files: ParsedTarFileItem[]): void {
    writeFiles(api.FS, root, files);
    api.runPython('import importlib; importlib.invalidate_caches()');
  }

  install(await renao);
  if (forTables) {
    api.runPython('import renao.workers.jobs'); // the engine, which is half of the tables' imports
    install(await forTables.pydantic);
    api.runPython('from pydantic import BaseModel, Field, TypeAdapter; TypeAdapter(int)');
    install(await forTables.tables);
  }
  return { api, add: (archive) => fetchSoon(runtime.renao + archive).then(install) };
}

async function startPyodide(base: URL, fsInit: PyodideConfig['fsInit']): Promise<PyodideAPI> {
  const load = (name: string) => import(/* @vite-ignore */ new URL(name, base).href);
  const [loader, core] = await Promise.all([load('pyodide.js'), load('pyodide.asm.js')]);
  const { loadPyodide }: typeof import('pyodide') = loader;
  const env = { PYDANTIC_DISABLE_PLUGINS: 'true' }; // or it would search all of Python for them
  return Promise.race([
    wasmFailure(),
    loadPyodide({ indexURL: base.href, createPyodideModule: core.default, fsInit, env }),
  ]);
}

/** When its WebAssembly cannot be fetched or compiled, Pyodide logs that and waits for ever. */
function wasmFailure(): Promise<never> {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => {
      const result = instantiate(...parts);
      result.catch(reject);
      return result;
    };
  });
}

async function fetchArchive(url: string): Promise<ParsedTarFileItem[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: status ${response.status}`);
  return parseTarGzip(await response.arrayBuffer());
}

/** Pyodide's own `unpackArchive` does this in Python, which is far slower. */
function writeFiles(FS: PyodideAPI['FS'], root: string, files: ParsedTarFileItem[]): void {
  const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, '')));
  for (const folder of folders) FS.mkdirTree(`${root}/${folder}`);
  for (const { name, data } of files) FS.writeFile(`${root}/${name}`, data ?? '');
}
