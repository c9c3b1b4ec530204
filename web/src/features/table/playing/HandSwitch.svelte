<!-- On a shared device: hide the hand that is showing, or peek at one's own out of turn.
     With open hands: see anyone's who shares it. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { MatchInfo } from '../../../base/protocol';
  import IconButton from '../../../ui/IconButton.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import type { HandCover } from './hand-cover.svelte';

  let { cover, match }: { cover: HandCover; match: MatchInfo } = $props();

  let choosing = $state(false);
  const hides = $derived(cover.isOpen && !cover.openHands);
  const title = $derived(t(cover.openHands ? 'open-hands.see' : 'curtain.peek'));

  function peek(seat: number) {
    choosing = false;
    cover.show(seat);
  }
</script>

<IconButton
  data-keep-clear
  icon={hides ? 'eye-off' : 'eye'}
  label={hides ? t('curtain.hide') : title}
  onclick={() => (hides ? cover.hide() : (choosing = true))}
/>

{#if choosing}
  <Sheet {title} onclose={() => (choosing = false)}>
    {#if !cover.openHands}<p class="soft">{t('curtain.peek-about')}</p>{/if}
    {#each cover.seats as seat (seat)}
      {const { name } = $derived(match.players[seat])}
      <button class="button" onclick={() => peek(seat)}>
        {#if cover.openHands}<bdi>{name}</bdi>{:else}{t('curtain.open', { name })}{/if}
      </button>
    {/each}
  </Sheet>
{/if}
