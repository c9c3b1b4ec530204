// Where the build has put the files that it did not bundle. Each folder is named by its content.
import { LIST_ID, type Runtime, type SiteFile } from './messages';
import { isIos } from './wasm-gc';

declare const FOLDERS: Record<'reference' | 'python' | 'renao', string>; // from scripts/hashed-folders.ts

const inFolder = (folder: keyof typeof FOLDERS, path = '') =>
  new URL(`${FOLDERS[folder]}/${path}`, location.href).href;

export const runtime: Runtime = {
  python: inFolder('python'),
  renao: inFolder('renao'),
  withoutWasmGc: isIos(navigator),
};

export const siteFiles: SiteFile[] = JSON.parse(document.getElementById(LIST_ID)!.textContent);

/** Equal for two pages only if all their files are: the copy of the page is named by their hashes. */
export const VERSION = siteFiles.find(({ url }) => url.endsWith('.html'))!.url;

/** What a worker fetches without asking the page first. */
export const pyodideFiles = siteFiles.filter(
  ({ url, isEarly }) =>
    isEarly &&
    !url.endsWith('.tgz') &&
    [FOLDERS.python, '.worker-'].some((part) => url.includes(part)),
);

export const fileAt = (address: string) => siteFiles.find(({ url }) => address.endsWith(`/${url}`));

/** The answer of a route that never changes. */
export const referenceUrl = (path: string) => inFolder('reference', `${path}.json`);
