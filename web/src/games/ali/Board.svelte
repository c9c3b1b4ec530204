<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { asSentence, t } from '../../base/i18n/language.svelte';
  import { openly } from '../../base/i18n/phrase';
  import type { AliGuide, AliView } from '../../base/protocol';
  import { settings } from '../../base/settings.svelte';
  import { arrivals } from '../../stage/arrivals';
  import Card from '../../stage/Card.svelte';
  import { copiesOf, withoutOne } from '../../stage/copies';
  import type { Target } from '../../stage/lift.svelte';
  import { getNote } from '../../stage/note-context';
  import Prompt from '../../stage/Prompt.svelte';
  import { getStage, intendedMove, whyIdle } from '../../stage/scene';
  import Ruby from '../../ui/Ruby.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Discards from './Discards.svelte';
  import { aboutCard, isRule } from './facts';
  import Market from './Market.svelte';
  import Picnic from './Picnic.svelte';
  import Results from './Results.svelte';
  import { lastRound, numberOf, recapOf, totalOf } from './round';
  import { narrowTrays, roomyTrays } from './trays';

  let { controls }: { controls?: Snippet } = $props();

  const LARGE_TEXT = 1.25;
  const stage = getStage();
  const { lift } = stage;
  const view = $derived(stage.scene.view as AliView);
  const { draft, events, remark } = $derived(stage.scene);
  const guide = $derived(stage.scene.guide as AliGuide);
  /** A lesson's note tells how a round came out, and its Next goes on. */
  const inLesson = !!getNote();
  const over = $derived(view.waiting.length === 0);

  /** A replay is at a mistake, and the coach's words need the room. */
  const coached = $derived(!!remark && !draft);

  const previous = $derived(lastRound(events, view.played.length));
  const cardsDown = $derived(view.played.flat().length);
  const position = $derived(`${view.round} ${cardsDown}`);
  let dismissed = $derived.by(() => (void position, false));
  let lookingBack = $state(false);
  /** The empty chairs between two rounds show the results, but never to the player who is to lead. */
  const results = $derived.by(() => {
    const leading = view.seat !== null && view.waiting.includes(view.seat);
    return cardsDown === 0 && !leading && (over || !dismissed) ? previous : null;
  });

  /** The card that is being played: put down already, or only lifted. */
  const laid = $derived(draft?.words[1]);
  const playing = $derived(
    laid ?? (lift.canUse(lift.target) ? lift.target?.words?.[1] : undefined),
  );
  const round = $derived(
    results ?? {
      number: view.round,
      played: view.played.map((cards, seat) =>
        laid && seat === view.seat ? [...cards, laid] : cards,
      ),
      verdicts: view.verdicts,
    },
  );
  const total = $derived(results ? totalOf(results) : view.total);
  const adding = $derived(laid ? numberOf(laid) : 0);

  let touch = $state(0);
  const table = $state({ width: 0, height: 0 });
  const near = $state({ width: 0, height: 0 });
  const needs = $derived({
    touch,
    text: settings.largeText ? LARGE_TEXT : 1,
    open: !!stage.scene.open,
  });
  const wide = $derived(stage.roomy && table.width > table.height);
  const beside = $derived(wide && view.seat !== null);
  const trays = $derived.by(() => {
    const held = { ...needs, seated: view.seat !== null, stock: view.market.length };
    if (stage.roomy) return roomyTrays(table, held, beside);
    return narrowTrays(stage.sideways ? near : table, held, stage.sideways);
  });

  function handOf(seat: number) {
    const cards = [...view.numbers.hands[seat].known, ...view.rules.hands[seat].known];
    const arrived = ['number', 'rule'].flatMap((type) =>
      arrivals(events, `${type}-hand:${seat}`, ['round']),
    );
    const fresh = copiesOf('hand', arrived).map(({ id }) => id);
    return copiesOf('hand', laid ? withoutOne(cards, laid) : cards).map((copy) => ({
      ...copy,
      fresh: fresh.includes(copy.id),
    }));
  }

  function fromHand(id: string, name: string): Target {
    const about = { id, ...aboutCard(name, view.options) };
    if (!draft) return { ...about, why: whyIdle(stage.scene) };
    if (laid) return { ...about, why: { code: 'ali.take-first', open: true } };
    const words = draft.allows(['play', name, 'take']) ? ['play', name, 'take'] : ['play', name];
    return { ...about, words, verb: t('ali.verb.play') };
  }

  function fromMarket(id: string, name: string): Target {
    const about = { id, open: true, ...aboutCard(name, view.options) };
    if (!playing)
      return { ...about, why: draft ? { code: 'ali.play-first', open: true } : undefined };
    return { ...about, words: ['play', playing, 'take', name], verb: t('ali.verb.take') };
  }

  // Going straight from a lifted hand card to the market puts that card down.
  $effect(() => {
    const words = lift.target?.words;
    if (words?.length === 4 && !laid) void untrack(() => draft?.hold(words.slice(0, 3)));
  });

  const line = $derived.by(() => {
    if (over) return t('play.over');
    const type = guide.to_play;
    const seat = view.turn;
    if (results) return t('ali.wait.next-round', { round: results.number, seat }, stage.cast);
    if (!draft)
      return t(seat === view.seat ? 'play.yours' : `ali.wait.${type}`, { seat }, stage.cast);
    if (!laid) return t(`ali.ask.${type}`);
    return t(`ali.ask.take-${isRule(laid) ? 'rule' : 'number'}`);
  });

  const warning = $derived.by(() => {
    const [, card] = intendedMove(stage);
    const reveals = !!draft && guide.reveals.includes(card);
    return reveals ? { text: asSentence({ code: 'ali.warning.reveal' }) } : undefined;
  });

  const aside = $derived.by(() => {
    if (results) return openly(t('ali.hint.results'));
    if (!draft) return undefined;
    if (laid) return openly(t('ali.hint.take'));
    // The leader never sees the results on the table, and after a quick leader nobody does.
    if (previous && view.lap === 1 && !inLesson) return openly(recapOf(previous, stage.cast));
    // A phone has no room for the kept cards.
    const unseenKept = !stage.roomy && !inLesson && view.kept.some((cards) => cards.length > 0);
    return openly(t(unseenKept ? 'ali.hint.kept' : 'play.hint.two-taps'));
  });
</script>

{#snippet review()}
  {#if previous && !over && !laid && !coached && !inLesson && !lift.target}
    <button
      class="button review"
      onclick={() => (results ? (dismissed = true) : (lookingBack = true))}
    >
      <span><Ruby text={t(results ? 'ali.verb.next-round' : 'ali.verb.last-round')} /></span>
    </button>
  {/if}
  {#if view.market.length === 0 && !lift.target}<Discards {view} />{/if}
  {@render controls?.()}
{/snippet}

<div class="ali">
  <div class="ruler" bind:clientWidth={touch}></div>
  <div class="table" bind:clientWidth={table.width} bind:clientHeight={table.height}>
    <Scroller class="far">
      <Picnic {round} final={results !== null} {previous} {total} {adding} {needs} {wide} />
    </Scroller>
    <div class={['near', { beside }]} bind:clientWidth={near.width} bind:clientHeight={near.height}>
      {#if view.market.length > 0}<Market
          {view}
          tray={trays.market}
          {playing}
          targetOf={fromMarket}
        />{/if}
      {#if view.seat !== null}
        {const seat = $derived(view.seat)}
        <div
          class={['hand', { tall: trays.hand.shape === 'card' }]}
          role="group"
          aria-label={t('ali.hand')}
          data-place="number-hand:{seat} rule-hand:{seat}"
          style:--card="{trays.hand.card}px"
        >
          {#each handOf(seat) as { id, name, fresh } (id)}
            <Card {name} {fresh} shape={trays.hand.shape} target={fromHand(id, name)} />
          {/each}
        </div>
      {/if}
    </div>
  </div>
  <Prompt line={openly(line)} {aside} {warning} controls={review} />
</div>

{#if lookingBack && previous}
  <Results round={previous} onclose={() => (lookingBack = false)} />
{/if}

<style>
  .ali,
  .table,
  .near {
    display: flex;
    flex-direction: column;
    gap: var(--gap-cards);
    min-height: 0;
  }
  .ali,
  .table,
  .table > :global(.far) {
    flex: 1 1 0;
  }
  .table > :global(.far > .scrolled) {
    display: flex;
    flex-direction: column;
  }
  .ruler {
    position: absolute;
    width: var(--touch);
  }
  .near {
    flex: none;
    justify-content: flex-end;
    gap: var(--gap-trays);
  }
  /* Seven cards at a finger's width need the margins of the narrowest phone. */
  .hand {
    display: flex;
    flex: none;
    justify-content: center;
    gap: clamp(0px, (100% - 7 * var(--card)) / 6, var(--card) / 10);
    height: var(--card);
    margin-inline: -2px;
    border-radius: 0.4rem;
    background: var(--ground);
    box-shadow: 0 0 0 var(--mat, 2px) var(--ground);
  }
  .tall {
    height: calc(1.4 * var(--card));
  }
  .hand :global(.face) {
    border-radius: 12%;
    box-shadow: 0 0.1rem 0.25rem var(--soft-shade);
  }
  .review {
    width: min-content;
    min-width: 4.6rem;
  }
  :global([data-readings]) .review {
    width: max-content;
    font-size: var(--text-xs);
  }

  :global([data-roomy]) :is(.ali, .table, .near) {
    gap: var(--gap-m);
  }
  :global([data-roomy]) .hand {
    --mat: 0.3rem;
    margin: var(--mat);
  }
  :global([data-roomy]) .near:not(.beside) > :global(.market) {
    align-self: center;
    min-width: 50%;
  }
  .beside {
    flex-direction: row;
    align-items: stretch;
  }
  .beside > :global(.market) {
    flex: 0 1 42%;
  }
  .beside .hand {
    align-self: center;
    flex: 1 0 calc(7.3 * var(--card));
  }

  :global([data-sideways]) .ali {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) max(7 * var(--touch) + 4px, 48%);
  }
  :global([data-sideways]) .table {
    display: contents;
  }
  :global([data-sideways]) .table > :global(.far) {
    grid-row: span 2;
  }
</style>
