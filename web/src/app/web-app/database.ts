// `Database` in renao/web_app/bridge.py. Its format is released: docs/contribute/storage.md.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { isFull, reconnecting } from '../../base/storage/indexed-db';
import type { StorageProblem } from './messages';

type Row = [number: number, at: number, body: string];
type Logs = Record<string, Row[]>;
type Outcome = 'stored' | 'taken' | 'unavailable' | 'unsure';

export interface Database {
  append(logs: string): Promise<Outcome>;
  erase(codes: string): Promise<boolean>;
  read(code: string, after: number): Promise<string | undefined>;
  newest(): Promise<string | undefined>;
  having(codes: string, body: string): Promise<string | undefined>;
}

interface Schema extends DBSchema {
  entries: {
    key: [code: string, number: number];
    value: { code: string; number: number; at: number; body: string };
    indexes: { dated: [number: number, at: number] };
  };
}

type Connection = IDBPDatabase<Schema>;
type Report = (problem: StorageProblem | null) => void;

/** For as long as the browser refuses, tables are kept in this tab, and `report` is told so. */
export async function openDatabase(report: Report): Promise<Database> {
  try {
    return new StoredTables(await reconnecting(connect), report);
  } catch {
    report('forbidden');
    return untilStorageOpens(report);
  }
}

const connect = async () =>
  openDB<Schema>('renao', 1, {
    upgrade(database) {
      const entries = database.createObjectStore('entries', { keyPath: ['code', 'number'] });
      entries.createIndex('dated', ['number', 'at']);
    },
    // Or a later version, in another tab, could not migrate it.
    blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
  });

/** Storage that is forbidden fails just as a lost connection does, so each use tries it again. */
function untilStorageOpens(report: Report): Database {
  const memory = new TablesInMemory();
  let latest: Promise<Database> = Promise.resolve(memory);

  async function moveToStorage(): Promise<Database> {
    let connection;
    try {
      connection = await connect();
      await remove(connection, [...memory.erased]); // an earlier try may have stored them
      const outcome = await add(connection, Object.fromEntries(memory.logs));
      if (outcome === 'taken') throw new Error('a code is taken');
    } catch {
      connection?.close();
      return memory;
    }
    report(null);
    return new StoredTables(connection, report);
  }

  const best = () => (latest = latest.then((last) => (last === memory ? moveToStorage() : last)));
  return {
    append: (logs) => best().then((database) => database.append(logs)),
    erase: (codes) => best().then((database) => database.erase(codes)),
    read: (code, after) => best().then((database) => database.read(code, after)),
    newest: () => best().then((database) => database.newest()),
    having: (codes, body) => best().then((database) => database.having(codes, body)),
  };
}

class StoredTables implements Database {
  #connection: Promise<Connection> | undefined;

  constructor(
    connection: Connection,
    private readonly report: Report,
  ) {
    this.#connection = Promise.resolve(connection);
  }

  async append(logs: string): Promise<Outcome> {
    let mayBeStored = false;
    try {
      const outcome = await this.#use((database) =>
        add(database, JSON.parse(logs), () => (mayBeStored = true)),
      );
      this.report(null);
      return outcome;
    } catch (error) {
      this.report(isFull(error) ? 'full' : 'failing');
      return mayBeStored && !isFull(error) ? 'unsure' : 'unavailable';
    }
  }

  erase(codes: string): Promise<boolean> {
    return this.#use((database) => remove(database, JSON.parse(codes))).then(
      () => true,
      () => false,
    );
  }

  read(code: string, after: number): Promise<string | undefined> {
    return this.#readJson(async (database) =>
      (await database.getAll('entries', from(code, after + 1))).map(asRow),
    );
  }

  newest(): Promise<string | undefined> {
    return this.#readJson(async (database) => {
      const firstEntries = IDBKeyRange.bound([1], [2]);
      const keys = await database.getAllKeysFromIndex('entries', 'dated', firstEntries);
      return keys.reverse().map(([code]) => code);
    });
  }

  having(codes: string, body: string): Promise<string | undefined> {
    return this.#readJson(async (database) => {
      const found = [];
      for (const code of JSON.parse(codes)) {
        const entries = await database.getAll('entries', from(code, 1));
        if (entries.some((entry) => entry.body === body)) found.push(code);
      }
      return found;
    });
  }

  #readJson(work: (database: Connection) => Promise<unknown>): Promise<string | undefined> {
    return this.#use(work).then(JSON.stringify, () => undefined);
  }

  /** After a failure, the next try has a new connection. */
  #use<T>(work: (database: Connection) => Promise<T>): Promise<T> {
    return reconnecting(async () => {
      const connecting = (this.#connection ??= connect());
      let connection;
      try {
        return await work((connection = await connecting));
      } catch (error) {
        connection?.close();
        if (this.#connection === connecting) this.#connection = undefined;
        throw error;
      }
    });
  }
}

const from = (code: string, number: number) => IDBKeyRange.bound([code, number], [code, Infinity]);

const asRow = ({ number, at, body }: Schema['entries']['value']): Row => [number, at, body];

/**
 * Only just after each log's last entry: another tab may have added one, or the user cleared all.
 * Rows that an earlier try has stored are not added twice.
 */
async function add(database: Connection, logs: Logs, beforeCommit = () => {}): Promise<Outcome> {
  const { store, done } = writing(database);
  const write = async (): Promise<Outcome> => {
    const missing = [];
    for (const [code, rows] of Object.entries(logs)) {
      const previous = rows[0][0] - 1;
      const found = (await store.getAll(from(code, previous), rows.length + 1)).map(asRow);
      if (previous > 0 && found.shift()?.[0] !== previous) return 'taken';
      if (JSON.stringify(found) !== JSON.stringify(rows.slice(0, found.length))) return 'taken';
      for (const [number, at, body] of rows.slice(found.length))
        missing.push({ code, number, at, body });
    }
    await Promise.all(missing.map((entry) => store.add(entry)));
    beforeCommit();
    return 'stored';
  };
  const [outcome] = await Promise.all([write(), done]);
  return outcome;
}

async function remove(database: Connection, codes: string[]): Promise<void> {
  if (codes.length === 0) return;
  const { store, done } = writing(database);
  await Promise.all([...codes.map((code) => store.delete(from(code, -Infinity))), done]);
}

const writing = (database: Connection) =>
  database.transaction('entries', 'readwrite', { durability: 'strict' });

class TablesInMemory implements Database {
  readonly logs = new Map<string, Row[]>();
  readonly erased = new Set<string>();

  async append(json: string): Promise<Outcome> {
    const added = Object.entries(JSON.parse(json) as Logs);
    const log = (code: string) => this.logs.get(code) ?? [];
    if (added.some(([code, rows]) => rows[0][0] !== log(code).length + 1)) return 'taken';
    for (const [code, rows] of added) this.logs.set(code, [...log(code), ...rows]);
    return 'stored';
  }

  async erase(codes: string): Promise<boolean> {
    for (const code of JSON.parse(codes)) if (this.logs.delete(code)) this.erased.add(code);
    return true;
  }

  /** Any other table may be in the storage that was refused, so it is unreadable and not gone. */
  async read(code: string, after: number): Promise<string | undefined> {
    const log = this.logs.get(code) ?? (this.erased.has(code) ? [] : undefined);
    return log && JSON.stringify(log.slice(after));
  }

  async newest(): Promise<string> {
    return JSON.stringify([...this.logs.keys()].reverse());
  }

  async having(codes: string, body: string): Promise<string> {
    const has = (code: string) => this.logs.get(code)?.some((row) => row[2] === body);
    return JSON.stringify(JSON.parse(codes).filter(has));
  }
}
