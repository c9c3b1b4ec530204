<!-- Whoever has a chair: a player with their score and kept cards, or a dummy. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { AliView } from '../../base/protocol';
  import { settings } from '../../base/settings.svelte';
  import { countOf } from '../../stage/copies';
  import { leads } from '../../stage/leads';
  import { getStage } from '../../stage/scene';
  import Tappable from '../../stage/Tappable.svelte';
  import Who from '../../stage/Who.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Picture from '../../ui/art/Picture.svelte';
  import Dummy from './art/Dummy.svelte';
  import { SUITS, TOFFEE } from './art/palette';
  import { body } from './art/scenery';
  import Confetti from './Confetti.svelte';
  import { facts } from './facts';
  import Kept from './Kept.svelte';

  interface Props {
    seat: number;
    /** They kept their rule in the round just ended. */
    cheering: boolean;
    /** That has only just happened. */
    celebrating: boolean;
    tallied: boolean;
  }
  let { seat, cheering, celebrating, tallied }: Props = $props();

  const stage = getStage();
  const view = $derived(stage.scene.view as AliView);
  const dummy = $derived(seat >= view.players);
  /** A dummy's name would be cut short, so it goes by its looks. */
  const cramped = $derived(!stage.roomy && (settings.largeText || stage.sideways));
  const leading = $derived(
    view.winners.length > 0 ? view.winners.includes(seat) : leads(view.scores, seat),
  );
  const hopping = $derived(cheering && celebrating);

  const about = $derived.by(() => {
    if (dummy) return { title: t('ali.dummy'), text: t('ali.about.dummy') };
    const kept = facts()
      .rules.filter((name) => view.kept[seat].includes(name))
      .map((name) => t('ali.tally', { name, n: countOf(view.kept[seat], name) }));
    const text = t('ali.about.player', {
      score: view.scores[seat],
      kept,
      count: kept.length,
      size: facts().set_size,
      bonus: facts().bonus,
    });
    return { title: stage.scene.sitters[seat].name, text };
  });
</script>

<Tappable
  class="sitter"
  target={{ id: `seat ${seat}`, open: true, ...about }}
  spoken={dummy ? '' : about.text}
  data-seat={dummy ? undefined : seat}
>
  <span
    class={['guest', { hopping, mine: seat === view.seat, turn: view.waiting.includes(seat) }]}
    data-place={dummy || seat === view.seat ? undefined : `number-hand:${seat} rule-hand:${seat}`}
  >
    <span class="body">
      <Picture
        drawing={body(dummy ? TOFFEE : SUITS[seat].main, cheering)}
        viewBox="-85 -50 170 146"
      />
    </span>
    {#if dummy}
      <span class="toy"><Dummy /></span>
      <bdi class={cramped ? 'unseen' : 'clipped'}>{t('ali.dummy')}</bdi>
      {#if cramped}<span aria-hidden="true">&nbsp;</span>{/if}
    {:else}
      <Who {seat} />
      <b class={{ leading }} aria-hidden="true">
        {#if leading}<Icon name="crown" />{/if}{view.scores[seat]}
      </b>
    {/if}
    {#if hopping}<Confetti />{/if}
  </span>
  <span class={['tally', { tallied }]} data-place={dummy ? undefined : `kept:${seat}`}>
    {#if !dummy}<Kept cards={view.kept[seat]} options={view.options} />{/if}
  </span>
</Tappable>

<style>
  .guest,
  .guest > :global(.who) {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0;
    max-width: 100%;
  }
  .guest {
    font-size: clamp(var(--text-xs), var(--face) / 4, 0.95rem);
    font-weight: 700;
    line-height: 1.25;
  }
  .body {
    position: absolute;
    top: 0;
    left: calc(50% - var(--face) * 0.714);
    width: calc(var(--face) * 1.428);
  }
  .toy,
  .guest > :global(.who > .portrait) {
    position: relative;
    width: calc(var(--face) * 0.84);
    height: calc(var(--face) * 0.84);
    margin-bottom: calc(var(--face) * 0.16);
    border-radius: 50%;
    box-shadow: 0 0 0 calc(var(--face) / 26) var(--white);
  }
  .guest :global(bdi.clipped) {
    position: relative;
    max-width: 100%;
    padding: 0 0.25em;
    border-radius: 1em;
    background: var(--surface);
    box-shadow: 0 1px 2px var(--soft-shade);
  }
  .mine :global(bdi.clipped) {
    background: var(--night);
    color: var(--white);
  }
  .turn :global(bdi.clipped) {
    background: var(--turn);
    color: var(--ink);
  }
  .guest > :global(.who > [role='timer']) {
    position: absolute;
    top: 0;
    right: 50%;
    padding: 0 0.2em;
    border-radius: 1em;
    background: var(--surface);
  }
  .guest > :global(.who > .you) {
    position: absolute;
    top: -0.85em;
  }
  /* Beside the face, where a speech bubble or a card may be above it. */
  :global([data-roomy]) .guest > :global(.who > .you) {
    top: calc(var(--face) * 0.95 - 1.25em);
    right: calc(50% + var(--face) * 0.24);
  }
  .guest > :global(.who .reaction) {
    top: 0;
    left: 0;
    width: max(100%, 1.8rem);
  }
  b {
    position: absolute;
    top: calc(var(--face) * 0.95 - 1.25em);
    left: calc(50% + var(--face) * 0.24);
    min-width: 1.3em;
    padding: 0 0.2em;
    border-radius: 1em;
    background: var(--white);
    box-shadow: 0 0 0 1px var(--soft-shade);
    text-align: center;
  }
  .leading {
    background: var(--star);
    box-shadow: 0 0 0 2px var(--night);
  }
  .leading > :global(svg) {
    position: absolute;
    bottom: 90%;
    left: 50%;
    font-size: max(var(--text-larger), var(--face) / 2.2);
    fill: var(--star);
    stroke: var(--night);
    translate: -50%;
  }
  .tally {
    position: relative;
    display: flex;
    justify-content: center;
    height: 0;
    visibility: hidden;
  }
  .tallied {
    height: calc(var(--tally) * 1.3 + 1px);
    margin-top: 1px;
    visibility: visible;
  }
  .hopping {
    animation: hop calc(0.42s * var(--tempo)) ease-in-out 3;
  }
  @keyframes hop {
    45% {
      transform: translateY(calc(var(--face) / -5));
    }
  }
</style>
