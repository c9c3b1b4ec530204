<!-- A village head, with the village's finished troupes standing beside them. -->
<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window';
  import type { Village } from '../../base/protocol';
  import type { Size } from '../../stage/fit';
  import type { Sitter } from '../../stage/sitter';
  import AchievementArt from './art/AchievementArt.svelte';
  import Performers from './art/Performers.svelte';
  import VillageHead from './art/VillageHead.svelte';
  import type { Dance } from './rhythms';
  import { standTroupes } from './square';

  interface Props {
    seat: number;
    village: Village;
    sitter: Sitter;
    room: Size;
    /** The most that a troupe may measure across. */
    widest?: number;
    deciding?: boolean;
    dance?: Dance;
  }
  let { seat, village, sitter, room, widest, deciding, dance }: Props = $props();

  const TALLEST = 0.2; // of the screen's height
  const count = $derived(village.troupes.length);
  /** Apart from the rest, since asking for it makes the browser lay out the page. */
  const tallest = $derived(TALLEST * innerHeight.current!);
  const height = $derived(Math.min(room.height, tallest * (count > 2 ? 1.5 : 1)));
  const head = $derived(Math.min(height * 0.7, room.width / (count > 0 ? 5 : 3)));
  const boxes = $derived(standTroupes(count, { width: room.width - head, height }, widest));
  const left = $derived(Math.min(room.width / 2 - head / 2, ...boxes.map(({ x }) => x)));
</script>

<span
  class="troupes"
  data-place="troupes:{seat}"
  style:width="{room.width}px"
  style:height="{height}px"
>
  {#each boxes as { x, y, width }, index (count - index)}
    <span style:left="{head + x}px" style:top="{y}px" style:width="{width}px">
      <Performers troupe={village.troupes[count - 1 - index].name} {dance} />
    </span>
  {/each}
  <span class="head" style:left="{left}px" style:width="{head}px">
    <VillageHead {seat} {sitter} {deciding} />
  </span>
  <span class="medals" style:--medal="{Math.min(height / 2.2, room.width / 8)}px">
    {#each village.achievements as achievement (achievement)}
      <span><AchievementArt {achievement} /></span>
    {/each}
  </span>
</span>

<style>
  .troupes {
    position: relative;
    display: block;
    flex: none;
    pointer-events: none;
  }
  .troupes > span {
    position: absolute;
  }
  .head {
    bottom: 0;
  }
  .medals {
    top: 0;
    right: 0;
    display: flex;
  }
  .medals > span {
    width: var(--medal);
  }
</style>
