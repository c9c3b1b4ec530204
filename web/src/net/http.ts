import type { Failure, Message } from '../protocol';

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

export const apiUrl = (path: string) => new URL(`api/${path}`, location.href);

async function call<T>(path: string, init?: RequestInit): Promise<T> {
  let body: unknown;
  try {
    const response = await fetch(apiUrl(path), init);
    body = response.status === 204 ? null : await response.json();
    if (response.ok) return body as T;
  } catch {
    body = null;
  }
  throw new Refusal((body as Failure | null)?.error ?? { code: 'app.unreachable' });
}

export const get = <T>(path: string) => call<T>(path);

export const post = <T>(path: string, body: object) =>
  call<T>(path, { method: 'POST', body: body instanceof Blob ? body : JSON.stringify(body) });
