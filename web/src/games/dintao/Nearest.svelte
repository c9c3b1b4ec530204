<!-- The two troupes that matter most now, or four where there is room. A tap opens the whole guide. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { DintaoGuide } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { facts } from './facts';
  import { byNearness, placeFor } from './nearest';
  import Places from './Places.svelte';

  let { onopen }: { onopen: () => void } = $props();

  const ROOM_FOR_FOUR = { width: 540, height: 96 };
  const stage = getStage();
  const { options } = $derived(stage.scene.view);
  const { troupes } = $derived(facts(options));
  const guide = $derived(stage.scene.guide as DintaoGuide | null);

  let [width, height] = $state([0, 0]);
  const most = $derived(width >= ROOM_FOR_FOUR.width && height >= ROOM_FOR_FOUR.height ? 4 : 2);

  /** What is lifted, unless it is in the viewer's courtyard already. */
  const card = $derived.by(() => {
    const { id, card } = stage.lift.target ?? {};
    return id?.startsWith(`courtyard:${stage.scene.view.seat}`) ? undefined : card;
  });

  function trialIn(name: string) {
    const at = card && guide ? placeFor(card, troupes[name], guide.troupes[name].places) : -1;
    return at < 0 ? undefined : { card: card!, at };
  }

  const shown = $derived.by(() => {
    if (!guide) return [];
    const nearest = byNearness(guide.troupes, (name) => troupes[name].points);
    const wanted = [...nearest].sort((a, b) => Number(!!trialIn(b)) - Number(!!trialIn(a)));
    return nearest.filter((name) => wanted.indexOf(name) < most);
  });
</script>

<div class="nearest" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="room" aria-hidden="true">
    <div class={['lines', { four: most > 2 && guide }]}>
      {#each shown as name (name)}
        <div class={['line', { ready: guide?.troupes[name].ready }]} data-nearest={name}>
          <p>
            <span><Ruby text={t(`dintao.troupe.${name}`)} /></span>
            <b><Icon name="star" />{troupes[name].points}</b>
          </p>
          <div class="places" style:--count={troupes[name].places.length}>
            <Places
              troupe={name}
              {options}
              fillers={guide?.troupes[name].places}
              trial={trialIn(name)}
            />
          </div>
        </div>
      {:else}
        <p class="title"><Icon name="book" /><Ruby text={t('dintao.guide.title')} /></p>
      {/each}
    </div>
  </div>
  <button aria-label={t('dintao.guide.title')} onclick={onopen}></button>
</div>

<style>
  .nearest {
    position: relative;
    min-width: var(--guide);
    min-height: calc(1.1 * var(--touch));
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--panel);
    font-size: var(--text-xs);
  }
  :global([data-roomy]) .nearest {
    font-size: var(--text-base);
  }
  @media not all and (--low) {
    :global([data-readings]) .nearest {
      min-height: 6.6em;
    }
  }
  /* A tall screen has floor to spare for larger tiles. */
  :global([data-roomy] .tall) .nearest {
    min-height: max(6.6em, 20vh);
  }
  /* Not the flex item itself, whose queries Chromium may answer before it has been stretched. */
  .room {
    position: absolute;
    inset: 1px 3px 3px;
    container-type: size;
  }
  .lines {
    height: 100%;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    gap: 0 var(--gap-l);
  }
  .line {
    display: flex;
    flex-direction: column;
  }
  @container (min-aspect-ratio: 5/1) {
    .lines {
      grid-auto-flow: column;
    }
  }
  .four {
    grid-auto-flow: column;
    grid-template-rows: repeat(2, minmax(0, 1fr));
    padding-inline: var(--gap-xs);
    font-size: var(--text-m);
  }
  /* One that can be made out is worth more than two that cannot. */
  @container (max-aspect-ratio: 4.99/1) and (max-height: 72px) {
    .line + .line {
      display: none;
    }
  }
  p {
    display: flex;
    align-items: baseline;
    gap: var(--gap-icon);
    line-height: 1.2;
    white-space: nowrap;
  }
  .title {
    place-self: center;
  }
  .places {
    --place: min(92cqh, 100cqw / var(--count) / 1.08, 1.2 * var(--touch));
    flex: 1;
    container-type: size;
  }
  b {
    color: var(--accent);
  }
  .ready,
  .ready b {
    color: var(--good);
  }
  button {
    position: absolute;
    z-index: var(--z-raised);
    inset: 0;
    width: 100%;
  }
</style>
