// Whose hand a shared device shows. It is covered by asking the server for no hand at all.
// With open hands it is never covered, and follows whoever is to move.
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { MatchInfo } from '../../../base/protocol';
import { isRunning } from '../../../data/match';
import type { LiveTable } from '../../../data/table.svelte';

const LAST_LOOK_MS = 1100; // for the player who has just moved
const PEEK_MS = 15_000;
const SLOW_MS = 250; // with no answer by then, the whole table is covered

/** Made while a component starts, and lasts as long as it does. */
export class HandCover {
  /** The hand is to be hidden, but the server has yet to take it away. */
  overdue = $state(false);
  #peeking = $state(false);

  constructor(
    private readonly table: LiveTable,
    private readonly current: () => MatchInfo,
  ) {
    // Or a seat that left with its hand up would come back with it up.
    $effect(() => {
      if (this.isOpen && !this.seats.some((seat) => seat === table.looking)) table.look(null);
    });
    $effect(() => {
      if (!this.shared || !this.isOpen || this.#inTurn) return;
      const next = this.#follows ? this.#firstDeciding : null;
      if (next === undefined) return;
      const timer = setTimeout(() => table.look(next), this.#peeking ? PEEK_MS : LAST_LOOK_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      if (this.#follows && table.looking === null) table.look(this.#firstDeciding ?? this.seats[0]);
    });
    // When open hands end, the hand that is up may be one that nobody asked for.
    let wereOpen = false;
    $effect(() => {
      if (wereOpen && !this.openHands) untrack(() => this.isOpen && table.look(null));
      wereOpen = this.openHands;
    });
    // A peek ends when it comes to be anyone's turn here, and with it the peeker's own.
    $effect(() => {
      if (this.#here !== '') this.#peeking = false;
    });
    $effect(() => {
      if (this.#paused) untrack(() => this.hide());
    });
    $effect(() => on(document, 'visibilitychange', () => document.hidden && this.hide()));
    $effect(() => {
      if (!this.#lingering) return void (this.overdue = false);
      const timer = setTimeout(() => (this.overdue = true), table.online ? SLOW_MS : 0);
      return () => clearTimeout(timer);
    });
  }

  readonly seats = $derived.by(() => {
    const { players } = this.current();
    return [...players.keys()].filter((seat) => players[seat].mine);
  });

  readonly shared = $derived.by(() => this.seats.length > 1 && this.table.looking !== 'public');

  readonly openHands = $derived.by(
    () =>
      !!this.table.snapshot?.open_hands && this.table.looking !== 'public' && this.seats.length > 0,
  );

  /** The final scores are for everyone, and so are shown from no seat. */
  readonly #follows = $derived.by(() => this.openHands && isRunning(this.current()));

  readonly isOpen = $derived.by(() => typeof this.table.looking === 'number');

  readonly #paused = $derived.by(() => this.current().paused);

  /** The people on this device who have a decision to make. */
  readonly #deciding = $derived.by(() => {
    const match = this.current();
    if (match.paused || !isRunning(match)) return [];
    return match.view.waiting.filter(
      (seat) => this.seats.includes(seat) && !match.players[seat].bot,
    );
  });

  readonly #firstDeciding = $derived.by(() => this.#deciding.at(0));

  readonly #here = $derived.by(() => this.#deciding.join());

  /** The hand's owner is deciding, or in their own turn is waiting only for people elsewhere. */
  readonly #inTurn = $derived.by(() => {
    const [{ view, players, paused }, seat] = [this.current(), this.table.looking];
    if (typeof seat !== 'number' || paused || players[seat].bot) return false;
    if (this.#deciding.length > 0) return this.#deciding.includes(seat);
    return view.turn === seat && view.waiting.length > 0;
  });

  readonly #lingering = $derived.by(() => {
    const { seat } = this.current().view;
    return this.shared && !this.openHands && seat !== null && seat !== this.table.looking;
  });

  readonly #isCovered = $derived.by(
    () => this.current().view.seat === null && this.table.looking !== 'public' && !this.openHands,
  );

  /** Whom to pass the device to, while no hand is on it. */
  get next(): number | undefined {
    return this.shared && this.#isCovered ? this.#firstDeciding : undefined;
  }

  /** The last person on a device that was shared, who has yet to ask for their hand. */
  get unasked(): number | undefined {
    return this.seats.length === 1 && this.#isCovered ? this.seats[0] : undefined;
  }

  show(seat: number): void {
    this.#peeking = !this.#deciding.includes(seat);
    this.table.look(seat);
  }

  hide(): void {
    if (this.shared && this.isOpen && !this.openHands) this.table.look(null);
  }
}
