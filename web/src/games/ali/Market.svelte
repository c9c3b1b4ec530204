<!-- The stall of cards that may be taken, with the discards beside it. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { AliView } from '../../base/protocol';
  import Card from '../../stage/Card.svelte';
  import { copiesOf } from '../../stage/copies';
  import type { Target } from '../../stage/lift.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Discards from './Discards.svelte';
  import { isRule } from './facts';
  import type { Trays } from './trays';

  interface Props {
    view: AliView;
    tray: Trays['market'];
    /** The card that is being played. Those that could replace it are brought into view. */
    playing?: string;
    targetOf: (id: string, name: string) => Target;
  }
  let { view, tray, playing, targetOf }: Props = $props();

  const bringIntoView = (shelf: HTMLElement) =>
    shelf.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

<div
  class="market"
  role="group"
  aria-label={t('ali.market')}
  data-place="market"
  style:--card="{tray.card}px"
>
  <span class="sign" aria-hidden="true">{t('ali.market')}</span>
  <Scroller class="counter">
    <div class={['shelves', { stacked: tray.stacked }]}>
      {#each [false, true] as rules (rules)}
        {const cards = $derived(view.market.filter((card) => isRule(card) === rules))}
        {#if cards.length > 0}
          {const wanted = $derived(!!playing && isRule(playing) === rules)}
          <div class="shelf" {@attach wanted && bringIntoView}>
            {#each copiesOf('market', cards) as { id, name } (id)}
              <Card {name} shape={tray.shape} target={targetOf(id, name)} />
            {/each}
          </div>
        {/if}
      {/each}
    </div>
  </Scroller>
  <Discards {view} />
</div>

<style>
  .market {
    --stripe: calc(var(--touch) * 0.36);
    --awning: calc(var(--touch) * 0.1);
    position: relative;
    display: flex;
    min-width: 0;
    max-width: 100%;
    padding-top: var(--awning);
    border-radius: 0.55rem;
    background:
      repeating-linear-gradient(
          90deg,
          #1c9c94 0 var(--stripe),
          var(--white) 0 calc(2 * var(--stripe))
        )
        0 0 / 100% var(--awning) no-repeat,
      #fbe3b3;
    box-shadow: 0 0.12rem 0 #c98d55;
  }
  .sign {
    flex: none;
    border-bottom-left-radius: 0.55rem;
    background: #7a4c30;
    color: var(--white);
    font-size: var(--text-xs);
    font-weight: 500;
    letter-spacing: -0.03em;
    line-height: 1.35;
    text-align: center;
    white-space: nowrap;
    writing-mode: vertical-rl;
  }
  .market > :global(.counter) {
    flex: 1 1 auto;
  }
  .market > :global(.counter > .scrolled) {
    display: flex;
  }
  .shelves,
  .shelf {
    display: flex;
    gap: var(--gap-cards);
  }
  .shelves {
    flex: none;
    margin: auto;
    padding: 3px 4px;
  }
  .stacked {
    flex-direction: column;
    gap: 3px;
  }
  :global([data-roomy]) .market {
    --awning: calc(var(--touch) * 0.24);
  }
  :global([data-roomy]) .shelves {
    gap: var(--gap-s);
    padding: 0.35rem 0.5rem;
  }
</style>
