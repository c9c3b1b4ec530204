<!-- @component A player in the square: their own face, under their village's banner. 2:3. -->
<script lang="ts">
  import Portrait from '../../../stage/Portrait.svelte';
  import type { Sitter } from '../../../stage/sitter';
  import Picture from '../../../ui/art/Picture.svelte';
  import { VILLAGE_COLOURS } from './palette';
  import { villageHead } from './performer';

  let { seat, sitter, deciding }: { seat: number; sitter: Sitter; deciding?: boolean } = $props();

  const colour = $derived(VILLAGE_COLOURS[seat]); // so that the same banner is not drawn again
</script>

<span class="village-head">
  <Picture drawing={villageHead(colour)} viewBox="-32 -96 66 99" />
  <span class="face"><Portrait {sitter} {deciding} /></span>
</span>

<style>
  .village-head {
    position: relative;
    display: block;
  }
  .face {
    position: absolute;
    top: 16%;
    left: 14.5%;
    width: 68%;
  }
</style>
