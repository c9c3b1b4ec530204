import { backend } from '#backend';
import type { Failure, Message } from '../protocol';
import { load } from '../storage/saved';

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

const TIMEOUT_MS = 30_000; // for a GET, which a stalled network would leave waiting for minutes

const unreachable = () => new Refusal({ code: 'app.unreachable' });

function giveUp(error: unknown): never {
  throw error instanceof Refusal ? error : unreachable();
}

export const OWNER_HEADER = 'Renao-Owner';

/** What the server knows its owner by. Any other browser has none. */
export const ownerKey = () => load('owner', { key: '' }).key;

function asOwner(init?: RequestInit): RequestInit | undefined {
  const key = ownerKey();
  if (!key) return init;
  const headers = new Headers(init?.headers);
  if (!headers.has(OWNER_HEADER)) headers.set(OWNER_HEADER, key);
  return { ...init, headers };
}

async function respond(path: string, init?: RequestInit): Promise<Response> {
  const response = await backend.request(path, asOwner(init)).catch(giveUp);
  if (response.ok) return response;
  const failure: Failure | null = await response.json().catch(giveUp);
  throw failure?.error ? new Refusal(failure.error) : unreachable();
}

async function call<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await respond(path, init);
  return response.status === 204 ? (null as T) : response.json().catch(giveUp);
}

const posting = (body: object, headers?: HeadersInit): RequestInit => ({
  headers,
  method: 'POST',
  body: body instanceof Blob ? body : JSON.stringify(body),
});

export const get = <T>(path: string, headers?: HeadersInit) =>
  call<T>(path, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });

export const getFile = async (path: string, headers?: HeadersInit) =>
  (await respond(path, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) })).blob().catch(giveUp);

export const post = <T>(path: string, body: object, headers?: HeadersInit) =>
  call<T>(path, posting(body, headers));

export const remove = (path: string) =>
  call<null>(path, { method: 'DELETE', signal: AbortSignal.timeout(TIMEOUT_MS) });

/** The JSON events that answer a POST, which `EventSource` cannot send. */
export async function* stream<T>(
  path: string,
  body: object,
  signal: AbortSignal,
): AsyncGenerator<T> {
  const response = await respond(path, { ...posting(body), signal });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const { done, value } = await reader.read().catch(giveUp);
    if (done) return;
    const lines = (unfinished + value).split('\n');
    unfinished = lines.pop()!;
    for (const line of lines) if (line.startsWith('data:')) yield JSON.parse(line.slice(5));
  }
}
