// The backend of a page that a Renao server has served.
import { apiUrl } from './api-url';
import type { Backend } from './backend';
import { FallbackChannel } from './fallback-channel';

export const backend: Backend = {
  request: (path, init) => fetch(apiUrl(path), init),
  openChannel: (code, events) => new FallbackChannel(code, events),
  silenceMs: () => 5000,
};
