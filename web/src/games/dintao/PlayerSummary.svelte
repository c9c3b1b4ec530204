<!-- A player at a glance: who they are, their hand, their points and whether they lead. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoView } from '../../base/protocol';
  import { leads } from '../../stage/leads';
  import { getStage } from '../../stage/scene';
  import Who from '../../stage/Who.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { cardsInTroupes, facts } from './facts';

  /** `brief` on a village's sign, which has its portrait close by. */
  let { seat, brief }: { seat: number; brief?: boolean } = $props();

  const stage = getStage();
  const view = $derived(stage.scene.view as DintaoView);
  const village = $derived(view.villages[seat]);
  const needed = $derived(facts(view.options).cards_to_call);
  const isLeading = $derived(leads(view.scores, seat));
  const isHandHidden = $derived(seat !== view.seat && !stage.scene.open);
</script>

<span class="summary">
  <Who {seat} faceless={brief} />
  <span class="counts" aria-hidden="true" data-place={isHandHidden ? `hand:${seat}` : undefined}>
    {#if isHandHidden}<span class="held"><Icon name="hand" />{village.hand.size}</span>{/if}
    {#if !brief}<span><Icon name="flag" />{cardsInTroupes(village)}/{needed}</span>{/if}
    <span class={['score', { leading: isLeading }]} data-place="achievements:{seat}">
      <Icon name={isLeading ? 'crown' : 'star'} />{view.scores[seat]}
    </span>
  </span>
  {#if isLeading}<span class="unseen">{t('dintao.leads')}</span>{/if}
</span>

<style>
  .summary {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap-icon);
    min-width: 0;
    line-height: 1.1;
  }
  .counts,
  .counts > span {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--gap-hair);
  }
  .counts {
    gap: var(--gap-icon);
    font-variant-numeric: tabular-nums;
  }
  .score {
    font-weight: 700;
  }
  .leading {
    margin: -0.2em -0.5em -0.2em 0;
    padding: 0.2em 0.35em 0.2em 0.25em;
    border-radius: 1em;
    background: var(--primary);
    box-shadow: 0 0 0 1px var(--gold);
    color: var(--white);
  }
  .leading > :global(svg) {
    color: var(--gold);
    fill: currentColor;
    scale: 1.2;
  }
  /* The name needs the room, and a tap on the village tells the rest. */
  @container village (max-width: 8.4em) {
    .counts > .held {
      display: none;
    }
    .summary :global(bdi:has(+ .you)) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
