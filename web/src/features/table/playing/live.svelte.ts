// The scene of a game being played now.
import { untrack } from 'svelte';
import { t } from '../../../base/i18n/language.svelte';
import { openly } from '../../../base/i18n/phrase';
import type { DecisionInfo, MatchInfo, PlayMoves } from '../../../base/protocol';
import { gameInfo } from '../../../data/game-catalogue';
import { canReconsider } from '../../../data/match';
import type { LiveTable } from '../../../data/table.svelte';
import { Draft } from '../../../stage/draft.svelte';
import { Advice } from '../../../stage/hints/advice.svelte';
import { reasonFor, summaryOf } from '../../../stage/hints/words';
import type { Scene } from '../../../stage/scene';
import type { Sitter } from '../../../stage/sitter';

export class LiveScene {
  constructor(
    private readonly table: LiveTable,
    private readonly current: () => MatchInfo,
    private readonly mayHint: () => boolean,
  ) {}

  get #match(): MatchInfo {
    return this.current();
  }

  /** The viewer's own seat, unless a bot is standing in for it. */
  readonly #seat = $derived.by(() => {
    const { view, players } = this.#match;
    return view.seat !== null && players[view.seat].bot === null ? view.seat : null;
  });

  readonly #decisionId = $derived.by(() => {
    const { decision } = this.#match;
    return decision && !decision.forced ? decision.id : null;
  });

  /** It lasts as long as its decision does, whatever others do meanwhile. */
  readonly #draft = $derived.by(() => {
    if (this.#seat === null || this.#decisionId === null) return null;
    const seat = this.#seat;
    return untrack(() => this.#newDraft(seat, this.#match.decision!));
  });

  readonly #hintsAllowed = $derived.by(
    () => !!this.table.snapshot?.hints && gameInfo(this.#match.view.game).has_coach,
  );

  /** Tied to the draft, so that nobody else who holds this device sees it. */
  readonly #advice = $derived.by(() => {
    const [draft, seat] = [this.#draft, this.#seat];
    if (!draft || seat === null || !this.#hintsAllowed) return null;
    const fetch = async () => (await this.table.request({ type: 'hint', seat })).hints!;
    return untrack(() => new Advice(draft, fetch, this.mayHint));
  });

  readonly scene: Scene = $derived.by(() => {
    const { view, guide, players, stopped, paused } = this.#match;
    const pausedBy = this.table.snapshot?.attached ? 'meetup.paused' : 'play.paused';
    return {
      view: stopped ? { ...view, waiting: [] } : view,
      guide,
      sitters: this.#sitters(),
      events: this.table.events,
      news: this.table.news,
      draft: this.#draft,
      byName: !!this.table.snapshot?.open_hands && players.filter(({ mine }) => mine).length > 1,
      headline: stopped || paused ? openly(t(stopped ? 'play.stopped' : pausedBy)) : undefined,
      autopilot: this.#autopilot(),
      advice: this.#advice,
      pointers: this.#advice?.pointers,
      remark: this.#remark(),
      playAll: (moves) => this.#playAll(moves),
    };
  });

  #remark(): Scene['remark'] {
    const hint = this.#advice?.chosen;
    if (!hint) return undefined;
    const cast = { names: this.#match.players.map(({ name }) => name), viewer: this.#seat };
    return { title: summaryOf(hint, cast), text: reasonFor(hint, cast) };
  }

  #autopilot(): string | undefined {
    const { decision } = this.#match;
    if (!decision || this.#draft) return undefined;
    if (this.#seat === null) return t('play.stood-in');
    return t(canReconsider(this.#match) ? 'play.reconsider' : 'play.forced');
  }

  #sitters(): Sitter[] {
    const match = this.#match;
    return match.players.map((player, seat) => {
      const seconds = match.seconds_left[seat];
      return {
        name: player.name,
        avatar: player.avatar,
        bot: player.bot !== null,
        away: !player.online,
        deadline: seconds === null ? undefined : this.table.receivedAt + 1000 * seconds,
        reaction: this.table.reactions.get(player.id)?.name,
      };
    });
  }

  #newDraft(seat: number, { id, choices }: DecisionInfo): Draft {
    const { table } = this;
    return new Draft(choices, {
      ask: async (words) => (await table.request({ type: 'ask', seat, words })).choices!,
      suggest: async (words) => (await table.request({ type: 'suggest', seat, words })).words!,
      play: (words) => table.request({ type: 'move', seat, decision: id, move: words.join(' ') }),
    });
  }

  async #playAll(moves: string[][]): Promise<void> {
    const [seat, decision] = [this.#seat, this.#decisionId];
    if (seat === null || decision === null) return;
    const run = moves.map((words) => words.join(' ')) as PlayMoves['moves'];
    await this.table.send({ type: 'moves', seat, decision, moves: run });
  }
}
