<!-- A player's face and name, whether they are the viewer, and the time that they have left. -->
<script lang="ts">
  import { capitalised } from '../base/i18n/format';
  import { t } from '../base/i18n/language.svelte';
  import Countdown from './Countdown.svelte';
  import Portrait from './Portrait.svelte';
  import { getStage } from './scene';

  /** `faceless` where their portrait is close by. */
  let { seat, faceless = false }: { seat: number; faceless?: boolean } = $props();

  const stage = getStage();
  const sitter = $derived(stage.scene.sitters[seat]);
  const deciding = $derived(stage.scene.view.waiting.includes(seat));
</script>

<span class="who">
  {#if !faceless}<span class="portrait"><Portrait {sitter} {deciding} /></span>{/if}
  <bdi class="clipped">{sitter.name}</bdi>
  {#if seat === stage.scene.view.seat}
    <!-- Their time is in the prompt. -->
    <span class="you">{capitalised(t('player.you'))}</span>
  {:else if sitter.deadline}
    <Countdown until={sitter.deadline} />
  {/if}
</span>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: var(--gap-icon);
    min-width: 0;
    font-weight: 700;
  }
  .you {
    flex: none;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--white);
    box-shadow: 0 0 0 1px var(--paper-ink);
    color: var(--paper-ink);
    line-height: 1.1;
  }
  .portrait {
    flex: none;
    width: 1.45em;
  }
</style>
