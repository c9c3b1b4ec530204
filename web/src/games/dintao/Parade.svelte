<!-- Troupes dancing across their parent, under fireworks. With reduced motion they stand still. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tempo } from '../../base/settings.svelte';
  import Picture from '../../ui/art/Picture.svelte';
  import { firework } from './art/fair';
  import { AQUA, GOLD, LIME, PINK } from './art/palette';
  import Performers from './art/Performers.svelte';
  import { danceTo, TROUPE_RHYTHMS } from './rhythms';

  interface Props {
    troupes: string[];
    milliseconds: number;
    /** Who walks in front. */
    leader?: Snippet;
  }
  let { troupes, milliseconds, leader }: Props = $props();

  const FIREWORKS = [PINK, GOLD, AQUA, LIME, GOLD, PINK];
  const BURST_MS = 1300;
  /** The last firework starts two bursts early. */
  const bursts = $derived(Math.ceil(milliseconds / BURST_MS) + 2);
  const danceOf = (troupe: string) =>
    tempo() > 0 ? danceTo(TROUPE_RHYTHMS[troupe], milliseconds) : undefined;
</script>

<div
  class="parade"
  style:--length="{milliseconds}ms"
  style:--burst="{BURST_MS}ms"
  style:--bursts={bursts}
  aria-hidden="true"
>
  {#each FIREWORKS as colour, index (index)}
    <span class="firework" style:--index={index} style:top="{(index * 17) % 40}%">
      <Picture drawing={firework(colour)} />
    </span>
  {/each}
  <div class={['file', { long: leader }]} style:--troupes={troupes.length + (leader ? 0.5 : 0)}>
    {@render leader?.()}
    {#each troupes as troupe, index (index)}
      <div class="troupe"><Performers {troupe} dance={danceOf(troupe)} /></div>
    {/each}
  </div>
</div>

<style>
  .parade {
    position: relative;
    flex: 1;
    width: 100%;
    min-height: 0;
    container-type: size;
  }
  .file {
    --troupe: min(80cqw, 150cqh);
    position: absolute;
    bottom: max(3cqh, (100cqh - var(--troupe) * 0.5625) / 2.4);
    left: 50%;
    display: flex;
    align-items: flex-end;
    translate: -50%;
    animation: cross var(--length) linear both;
  }
  .long {
    --troupe: min(56cqw, 130cqh);
    animation-name: march;
  }
  :global([data-still]) .long {
    --troupe: min(96cqw / var(--troupes), 130cqh);
  }
  .troupe {
    width: var(--troupe);
  }
  .file > :global(.village-head) {
    width: calc(var(--troupe) * 0.4);
  }
  .firework {
    position: absolute;
    left: calc(var(--index) * 16.5%);
    width: min(20cqw, 50cqh);
    animation: burst var(--burst) calc(var(--index) * -0.47s) ease-out var(--bursts);
  }
  @keyframes cross {
    from {
      transform: translateX(calc(50cqw + 50%));
      animation-timing-function: ease-out;
    }
    18% {
      transform: translateX(8cqw);
    }
    84% {
      transform: translateX(-8cqw);
      animation-timing-function: ease-in;
    }
    to {
      transform: translateX(calc(-50cqw - 50%));
    }
  }
  @keyframes march {
    from {
      transform: translateX(calc(25cqw + 50%));
    }
    to {
      transform: translateX(calc(-25cqw - 50%));
    }
  }
  @keyframes burst {
    from {
      transform: scale(0.1);
    }
    60% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: scale(1.1);
    }
  }
</style>
