// The hints for one decision. They are asked for once, and go when its draft does.
import { Refusal } from '../../base/net/http';
import type { Hint, Message } from '../../base/protocol';
import type { Draft } from '../draft.svelte';
import type { Pointer } from '../pointer';
import { explained } from './marks';

/** Hints are lettered, since a digit on a card would read as the card's own number. */
export const letterOf = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);

export class Advice {
  hints: Hint[] = $state.raw([]);
  thinking = $state(false);
  problem: Message | null = $state.raw(null);
  /** Whether the list is up. The table stays marked without it. */
  listed = $state(false);
  /** The hint that is ready to be played. */
  chosen: Hint | null = $state.raw(null);

  constructor(
    private readonly draft: Draft,
    private readonly fetch: () => Promise<Hint[]>,
    /** False if the player is being asked first. Their yes calls `ask`. */
    private readonly mayAsk: () => boolean,
  ) {}

  get pointers(): Pointer[] {
    const { hints, chosen } = this;
    if (chosen) return [explained(chosen, { tag: letterOf(hints.indexOf(chosen)) })];
    return hints.map(({ move }, index) => ({ move, tag: letterOf(index) }));
  }

  toggle(): void {
    if (this.listed) this.listed = false;
    else if (this.thinking || this.mayAsk()) void this.ask();
  }

  async ask(): Promise<void> {
    this.listed = true;
    if (this.thinking || this.hints.length > 0) return;
    this.thinking = true;
    this.problem = null;
    try {
      this.hints = await this.fetch();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.reason;
    } finally {
      this.thinking = false;
    }
  }

  choose(hint: Hint | null): void {
    this.draft.cancel();
    this.chosen = hint;
  }

  async play(): Promise<void> {
    if (!this.chosen || this.draft.sent) return;
    this.draft.words = this.chosen.move.split(' ');
    await this.draft.play();
  }
}
