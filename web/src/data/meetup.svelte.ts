// One meetup as this browser sees it.
import type { Hello, MeetupMessage, MeetupSnapshot } from '../base/protocol';
import { Connection } from './connection.svelte';
import { haveOneHost, rememberTablesOf } from './hosts';
import { keepToken, memberships } from './memberships';

const TOKEN_BYTES = 16;

/** A browser makes its own, and keeps it before use, so that all of its tabs are one person. */
function tokenFor(code: string): string {
  if (!memberships()[code]) {
    const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
    keepToken(code, Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(''));
  }
  return memberships()[code].token;
}

/** The latest game at the viewer's table, if they are in it. */
export const ownPairing = ({ me, tables }: MeetupSnapshot) =>
  tables.find(({ pairing }) => me !== null && pairing?.seats.includes(me))?.pairing ?? null;

export class LiveMeetup extends Connection<MeetupSnapshot, MeetupMessage> {
  /** A `screen` is for the whole room to read. */
  constructor(
    code: string,
    private readonly screen = false,
  ) {
    super(code);
  }

  /** By `performance.now()`. Null if no last round has been set. */
  get lastRoundAt(): number | null {
    if (!this.snapshot?.last_round_at) return null;
    return this.receivedAt + 1000 * (this.snapshot.last_round_at - this.snapshot.now);
  }

  /** Become whoever has this token. */
  useToken(token: string): void {
    keepToken(this.code, token);
    this.socket.reconnect();
  }

  protected hello(): Hello {
    const seat = this.screen ? 'public' : null;
    return { type: 'hello', token: tokenFor(this.code), seat, changes: true };
  }

  protected override adopt(snapshot: MeetupSnapshot): void {
    const pairing = ownPairing(snapshot);
    const codes = snapshot.tables.flatMap((table) => table.pairing?.code ?? []);
    rememberTablesOf(this.code, codes);
    // Its table knows the same token.
    if (pairing && haveOneHost(pairing.code, this.code))
      keepToken(pairing.code, tokenFor(this.code));
    super.adopt(snapshot);
  }
}
