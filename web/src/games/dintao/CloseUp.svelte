<!-- One village over the whole square, with everything in it large enough to tap. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { getStage } from '../../stage/scene';
  import Tappable from '../../stage/Tappable.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import AchievementArt from './art/AchievementArt.svelte';
  import TroupeArt from './art/TroupeArt.svelte';
  import { aboutAchievement } from './facts';
  import Pile from './Pile.svelte';
  import PlayerSummary from './PlayerSummary.svelte';
  import type { Taps } from './taps.svelte';

  interface Props {
    seat: number;
    taps: Taps;
    ontroupe: (name: string, cards: string[]) => void;
    onclose: () => void;
  }
  let { seat, taps, ontroupe, onclose }: Props = $props();

  const MOST_WHOLE = 10; // more cards than this are tiles
  const stage = getStage();
  const { view } = $derived(taps);
  const village = $derived(view.villages[seat]);
  const shape = $derived(village.courtyard.length > MOST_WHOLE ? 'tile' : 'card');
  const target = $derived({ ...taps.player(seat), words: undefined });
</script>

<section class="close-up {shape}">
  <div class="head">
    <Tappable {target} spoken={target.text} data-seat={seat}><PlayerSummary {seat} /></Tappable>
    <IconButton icon="close" label={t('app.close')} onclick={onclose} />
  </div>
  <Scroller>
    {#if seat !== view.seat}
      <Pile
        place="courtyard:{seat}"
        cards={village.courtyard}
        label={t('dintao.place.courtyard', { seat }, stage.cast)}
        empty={t('dintao.place.empty-courtyard', { seat }, stage.cast)}
        {taps}
        {shape}
      />
    {/if}
    {#if stage.scene.open}
      {const label = $derived(t('dintao.place.hand', { seat }, stage.cast))}
      <p class="soft">{label}</p>
      <Pile place="hand:{seat}" cards={village.hand.known} {shape} {label} {taps} />
    {/if}
    <div class="won">
      {#each village.troupes as { name, cards }, index (index)}
        <button class="troupe" onclick={() => ontroupe(name, cards)}>
          <TroupeArt troupe={name} /><Ruby text={t(`dintao.troupe.${name}`)} />
        </button>
      {/each}
      {#each village.achievements as name (name)}
        <Tappable
          class="medal"
          target={{ id: name, open: true, ...aboutAchievement(name, view.options) }}
        >
          <AchievementArt achievement={name} />
        </Tappable>
      {/each}
    </div>
    {#if seat === view.seat && village.troupes.length === 0}
      <p class="soft"><Ruby text={target.text} /></p>
    {/if}
  </Scroller>
</section>

<style>
  .close-up {
    --card: calc(1.2 * var(--touch));
    --pile-gap: 0.25rem;
    position: absolute;
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    max-height: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .tile {
    --card: var(--touch);
    --pile-gap: 2px;
  }
  :global([data-roomy]) .close-up {
    --card: calc(1.6 * var(--touch));
  }
  .head {
    display: flex;
    justify-content: space-between;
    padding-left: 0.4rem;
  }
  .head > :global([data-seat]) {
    flex: 0 1 auto;
    min-width: 0;
    padding-right: 0.6em;
  }
  .close-up :global(.scrolled) {
    padding: 0.25rem;
    text-align: center;
  }
  .won {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: var(--gap-xs);
    margin-top: 0.3rem;
  }
  .troupe {
    width: calc(1.7 * var(--card));
    font-size: var(--text-xs);
    line-height: 1.3;
  }
  .won > :global(.medal) {
    width: var(--card);
  }
</style>
