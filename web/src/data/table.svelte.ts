// One table as this browser sees it.
import { SvelteMap } from 'svelte/reactivity';
import { backend } from '#backend';
import { Refusal } from '../base/net/http';
import type {
  ClientMessage,
  Hello,
  Look,
  MatchInfo,
  Message,
  NarratedEvent,
  Reaction,
  Reply,
  Snapshot,
} from '../base/protocol';
import { settings } from '../base/settings.svelte';
import { watch } from '../base/storage/saved';
import { attempt, notify, reasonOf } from '../base/toast.svelte';
import { Connection } from './connection.svelte';
import { rememberFacts } from './game-catalogue';
import { isSamePosition, SnapshotKeeper } from './last-snapshot';
import { keepToken, memberships } from './memberships';

const REACTION_MS = 2500;
const FOR_ANY_POSITION: ClientMessage['type'][] = ['ping', 'look', 'hurry'];

/** The whole log, with a line wherever a move was taken back. */
function withTakeBacks({ events, take_backs }: MatchInfo): NarratedEvent[] {
  const log = [...events];
  for (const { seat, after } of [...take_backs].reverse()) {
    const lines = [{ code: 'notice.take-back', args: { seat } }];
    log.splice(after, 0, { kind: 'take-back', args: { seat }, flows: [], lines });
  }
  return log;
}

export class LiveTable extends Connection<Snapshot, ClientMessage> {
  /** All that this viewer has seen happen in the game. */
  events: NarratedEvent[] = $state.raw([]);
  /** Those of them that have only just happened. */
  news: NarratedEvent[] = $state.raw([]);
  /** The hand that was last asked for. The snapshot shows it once the server has heard. */
  looking: Look['seat'] = $state(null);
  /** The latest from each player, for a moment. */
  readonly reactions = new SvelteMap<number, Reaction>();
  readonly #unwatch = watch('tables', () => void attempt(() => this.useSavedToken()));
  #token: string | undefined; // the one that the server knows this connection by
  readonly #keeper: SnapshotKeeper | undefined;
  /** While a snapshot from before a reload is shown: the requests that have been made on it. */
  #held: ((refusal: Message | null) => void)[] | null = null;

  constructor(code: string, seat: Look['seat'] = null) {
    super(code);
    this.looking = seat;
    this.#token = this.#savedToken;
    const version = seat === null && backend.snapshotVersion?.(code);
    if (version) this.#keeper = new SnapshotKeeper(code, version);
    const last = this.#keeper?.recall();
    if (!last) return;
    this.#draw(last);
    this.#held = [];
  }

  /** One that is made on a snapshot from before a reload is sent only if that proves current. */
  override request(message: ClientMessage): Promise<Reply> {
    const held = this.#held;
    if (!held || FOR_ANY_POSITION.includes(message.type)) return super.request(message);
    return new Promise((resolve, reject) =>
      held.push((refusal) =>
        refusal ? reject(new Refusal(refusal)) : resolve(super.request(message)),
      ),
    );
  }

  /** As `send`, for what a visitor may ask. It is dropped if another tab has a seat by now. */
  sendAsMember(message: ClientMessage): Promise<boolean> {
    return attempt(async () => {
      await this.useSavedToken();
      if (this.snapshot?.member === null) await this.#arrive();
      if (!this.snapshot?.players.some((player) => player.mine)) await this.request(message);
    });
  }

  /** Connect again if a token has been saved since, by this tab or by another. */
  async useSavedToken(): Promise<void> {
    if (this.#savedToken === this.#token) return;
    this.socket.reconnect();
    await this.request({ type: 'ping' }); // its reply comes after the new snapshot
  }

  look(seat: Look['seat']): void {
    this.#keeper?.refuse(); // only a device that is shared, or has been, chooses a hand
    this.looking = seat;
    this.request({ type: 'look', seat }).catch((error) => notify(reasonOf(error)));
  }

  override close(): void {
    this.#unwatch();
    this.#keeper?.close();
    super.close();
  }

  protected hello(): Hello {
    this.#token = this.#savedToken;
    return { type: 'hello', token: this.#token, seat: this.looking, changes: true };
  }

  get #savedToken(): string | undefined {
    return memberships()[this.code]?.token;
  }

  /** A token that another tab has saved meanwhile may hold a seat, so it is never replaced. */
  async #arrive(): Promise<void> {
    const before = this.#savedToken;
    try {
      const { token } = await this.request({ type: 'arrive' });
      if (this.#savedToken === before) keepToken(this.code, (this.#token = token!));
    } catch (error) {
      if (this.#savedToken === before) throw error;
    }
    await this.useSavedToken();
  }

  protected override fail(reason: Message): void {
    this.#keeper?.refuse();
    if (this.#held) this.snapshot = null;
    this.#release(reason);
    super.fail(reason);
  }

  protected override adopt(snapshot: Snapshot): void {
    const isStale = this.#held && !isSamePosition(this.snapshot!, snapshot);
    this.#draw(snapshot);
    this.#keeper?.note(snapshot, this.#token);
    this.#release(isStale ? { code: 'table.stale' } : null);
  }

  #release(refusal: Message | null): void {
    for (const settle of this.#held ?? []) settle(refusal);
    this.#held = null;
  }

  #draw(snapshot: Snapshot): void {
    const { match, facts } = snapshot;
    const { game, options } = match?.view ?? snapshot;
    if (facts) rememberFacts(game, options, facts);
    if (!match) {
      this.events = this.news = [];
    } else if (match.events_before === 0) {
      const justDealt = this.snapshot !== null && this.snapshot.match?.number !== match.number;
      this.events = withTakeBacks(match);
      this.news = justDealt ? match.events : [];
    } else if (match.events.length > 0) {
      this.events = [...this.events, ...match.events];
      this.news = match.events;
    }
    // A hand that was asked for in one game is not thereby asked for in the next.
    if (this.looking !== 'public' && this.snapshot?.match?.number !== match?.number)
      this.looking = null;
    const reactions = snapshot.reactions.filter(
      ({ player }) =>
        settings.botReactions || snapshot.players.some(({ id, person }) => id === player && person),
    );
    super.adopt({ ...snapshot, reactions });
    for (const reaction of reactions) this.#show(reaction);
  }

  #show(reaction: Reaction): void {
    this.reactions.set(reaction.player, reaction);
    setTimeout(() => {
      if (this.reactions.get(reaction.player) === reaction) this.reactions.delete(reaction.player);
    }, REACTION_MS);
  }
}
