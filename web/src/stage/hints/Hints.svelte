<!-- The list of hints. With no room beside the table it goes above it, and covers none of it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { capitalised } from '../../base/i18n/format';
  import { asSentence, say, t } from '../../base/i18n/language.svelte';
  import type { Hint } from '../../base/protocol';
  import { settings } from '../../base/settings.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { readings } from '../../ui/readings/readings.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import { getStage } from '../scene';
  import { type Advice, letterOf } from './advice.svelte';
  import { isAsGood, percent } from './chances';
  import { flagged } from './words';

  let { advice, above = false }: { advice: Advice; above?: boolean } = $props();

  const stage = getStage();
  const [best, second] = $derived(advice.hints);
  const low = new MediaQuery('(max-height: 599px)');
  const short = new MediaQuery('(max-height: 799px)');
  /** Only the moves fit. The reason for one is in the prompt once it is chosen. */
  const brief = $derived.by(() => {
    const [large, annotated] = [settings.largeText, !!readings()];
    return above && (low.current ? large || annotated : short.current && large && annotated);
  });
  let panel: HTMLElement;

  $effect(() => panel.focus({ preventScroll: true }));

  async function choose(hint: Hint) {
    stage.lift.drop();
    advice.choose(hint);
    if (above) advice.listed = false;
    await tick();
    // Not the button itself, or an Enter held too long would play the move.
    document
      .querySelector<HTMLElement>('.prompt .text > .scrolled')
      ?.focus({ preventScroll: true });
  }
</script>

<section
  bind:this={panel}
  class={['hints', { above, brief }]}
  aria-label={t('hint.title')}
  tabindex="-1"
>
  <div class="hide">
    <IconButton icon="close" label={t('hint.hide')} onclick={() => (advice.listed = false)} />
  </div>
  <Scroller>
    <div class={['head', { listing: best, unseen: brief && best }]}>
      <p role="status">
        {#if advice.thinking}<span class="thinking">{t('hint.thinking')}</span>
        {:else if advice.problem}<em>{asSentence(advice.problem, stage.cast)}</em>
        {:else}{t(second && isAsGood(second, best) ? 'hint.close' : 'hint.choose')}{/if}
      </p>
      {#if advice.problem}
        <button class="button" onclick={() => advice.ask()}>{t('app.retry')}</button>
      {/if}
    </div>
    <ol>
      {#each advice.hints as hint, index (hint.move)}
        {const { flag, rest } = $derived(flagged(hint))}
        <li>
          <button aria-pressed={advice.chosen === hint} onclick={() => choose(hint)}>
            <span class="rank">{letterOf(index)}</span>
            <span>
              <strong><Ruby text={capitalised(say(hint.label, stage.cast))} /></strong>
              {#if flag}
                <span class="flag"><Icon name="flag" /> <Ruby text={say(flag, stage.cast)} /></span>
              {/if}
              <span class={['reason', { unseen: brief }]}>
                <Ruby text={asSentence(rest, stage.cast)} />
              </span>
              {#if index > 0 && isAsGood(hint, best) && rest.code !== 'coach.reason.close'}
                <span class={['tie', { unseen: brief }]}>
                  {t('hint.as-good-as', { tag: letterOf(0) })}
                </span>
              {/if}
            </span>
            <span class="chance">
              <b>{percent(hint.win_chance)}</b>
              {t('hint.to-win')}
            </span>
          </button>
        </li>
      {/each}
    </ol>
  </Scroller>
</section>

<style>
  .hints {
    position: relative;
    display: flex;
    flex: none;
    max-height: 70%;
    margin: -0.75rem -0.75rem 0;
    overflow: hidden;
    border: 0.125rem solid var(--hint);
    border-radius: var(--radius);
    outline: none;
    background: var(--surface);
    font-size: var(--text-s);
    line-height: 1.2;
  }
  .hints > :global(.scroller) {
    flex: 1;
  }
  .hide {
    position: absolute;
    z-index: var(--z-raised);
    right: 0;
  }
  .head {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    padding: 0 var(--touch) 0 0.6rem;
  }
  /* It takes the top bar's place, and as much of the table's as the table can spare. */
  .above {
    z-index: var(--z-popup);
    max-height: max(2.2 * var(--touch), 100dvh - 10.5 * var(--touch));
    margin: calc(0.1rem - var(--touch)) 0 0;
  }
  :global([data-readings] .stage:not([data-sideways])) .above {
    max-height: max(2.2 * var(--touch), 100dvh - 11.3 * var(--touch));
  }
  :global(.stage:has([data-keep-clear])) .above {
    margin-top: 0;
  }
  .above .hide {
    position: static;
    order: 1;
  }
  .above .head {
    padding-right: 0;
  }
  .above .listing {
    min-height: 0;
    font-size: var(--text-smaller);
  }
  :global([data-sideways]) .above {
    max-height: max(1.6 * var(--touch), 100dvh - 6.4 * var(--touch));
  }
  p {
    flex: 1;
    padding-block: 0.2rem;
    font-weight: 600;
  }
  em {
    color: var(--bad);
    font-style: normal;
  }
  .thinking {
    animation: pulse 0.8s infinite alternate;
  }
  li button {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap-m);
    width: 100%;
    min-height: var(--touch);
    padding: 0.25rem 0.5rem;
    border-top: 1px solid var(--line);
    outline-offset: -0.19rem;
  }
  .brief li button {
    gap: var(--gap-xs);
    padding: 0.1rem 0 0.1rem 0.25rem;
    font-size: var(--text-xs);
  }
  .brief b {
    font-size: inherit;
  }
  li button:hover,
  [aria-pressed='true'] {
    background: var(--raised);
  }
  .reason {
    display: block;
    color: var(--soft);
    font-size: var(--text-smaller);
  }
  .flag {
    display: inline-block;
    padding: 0 0.4em;
    border-radius: 0.6em;
    background: var(--turn);
    color: var(--paper-ink);
    font-size: var(--text-smaller);
    font-weight: 700;
  }
  .tie {
    color: var(--hint);
    font-size: var(--text-smaller);
    font-weight: 600;
  }
  .chance {
    color: var(--soft);
    font-size: var(--text-smaller);
    text-align: right;
  }
  b {
    display: block;
    color: var(--ink);
    font-size: var(--text-base);
  }
  @keyframes pulse {
    to {
      color: var(--hint);
    }
  }
</style>
