<!-- The scores, as a race up the sky to the moon. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { AliView } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Picture from '../../ui/art/Picture.svelte';
  import { bus, cloud } from './art/party';
  import { night } from './art/scenery';
  import { BUS_LENGTH, partiesOf } from './race';

  let { width, height }: { width: number; height: number } = $props();

  const stage = getStage();
  const { sitters } = $derived(stage.scene);
  const view = $derived(stage.scene.view as AliView);
  const face = $derived(Math.min(height * 0.5, 10 + height * 0.26, width / 13));
  const moon = $derived(Math.min(height, width / 5));
  const road = $derived(width - moon * 0.8);
  const parties = $derived(partiesOf(view.scores, view.winners, view.rounds, road / face));
  const leaders = $derived(parties.at(-1)!);

  /** The road climbs from the horizon, and levels out at the moon. */
  const [low, high] = $derived([height - 0.85 * face, Math.max(moon * 0.55, 1.15 * face)]);
  function spot(along: number): string {
    const x = along * face;
    return `translate(${x}px, ${high + (low - high) * (1 - x / road) ** 2}px)`;
  }
  const path = $derived(`M0,${low}Q${road / 2},${high} ${road},${high}l${moon / 4},0`);
</script>

<div
  class="race"
  role="img"
  aria-label={t('ali.race')}
  style:height="{height}px"
  style:font-size="{face}px"
>
  <svg class="road" aria-hidden="true"><path d={path} /><path class="dashes" d={path} /></svg>
  <div class="moon" style:width="{moon}px"><Picture drawing={night} /></div>
  <div class="traveller" style:transform={spot(leaders.at)}>
    <div class="bus" style:width="{BUS_LENGTH}em">
      <Picture drawing={bus} viewBox="-66 -34 122 66" />
    </div>
  </div>
  {#each sitters as { avatar, bot }, seat (seat)}
    {const { at, seats, step, aboard } = $derived(
      parties.find((party) => party.seats.includes(seat))!,
    )}
    {const aside = $derived((seats.indexOf(seat) - (seats.length - 1) / 2) * step)}
    <div
      class={['traveller', { aboard }]}
      data-rider={seat}
      style:transform="{spot(at)} translateX({aside}em)"
    >
      {#if !aboard}<div class="cloud"><Picture drawing={cloud} viewBox="-45 -42 90 44" /></div>{/if}
      <div class="rider"><Avatar index={avatar} {bot} /></div>
    </div>
  {/each}
</div>

<style>
  .race {
    position: relative;
    flex: none;
  }
  .race * {
    position: absolute;
  }
  .road {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: rgb(255 255 255 / 45%);
    stroke-width: 0.62em;
  }
  .dashes {
    stroke: var(--white);
    stroke-dasharray: 0.25em 0.3em;
    stroke-linecap: round;
    stroke-width: 0.09em;
  }
  .moon {
    right: 0;
  }
  .traveller {
    transition: transform calc(1.1s * var(--tempo)) cubic-bezier(0.4, 0, 0.2, 1.15);
  }
  .bus {
    transform: translate(-54%, -52%);
  }
  .cloud {
    top: -0.1em;
    left: -0.75em;
    width: 1.5em;
  }
  .rider {
    top: -0.85em;
    left: -0.5em;
    width: 1em;
    border-radius: 50%;
    box-shadow: 0 0 0 0.06em var(--white);
  }
  .aboard .rider {
    top: -1.05em;
  }
</style>
