<!-- On a shared device: hide the hand that is showing, or peek at one's own out of turn.
     With open hands: see anyone's who shares it. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { MatchInfo } from '../../../base/protocol';
  import Icon from '../../../ui/art/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import type { HandCover } from './hand-cover.svelte';

  let { cover, match }: { cover: HandCover; match: MatchInfo } = $props();

  let choosing = $state(false);
  const hides = $derived(cover.isOpen && !cover.openHands);
  const title = $derived(t(cover.openHands ? 'open-hands.see' : 'curtain.peek'));
  /** Whose open hand is showing. */
  const holder = $derived(cover.openHands ? match.view.seat : null);

  function peek(seat: number) {
    choosing = false;
    cover.show(seat);
  }
</script>

{#if holder !== null}
  <button class="button holder" data-keep-clear {title} onclick={() => (choosing = true)}>
    <Icon name="eye" />
    <bdi class="clipped">{t('open-hands.shown', { name: match.players[holder].name })}</bdi>
  </button>
{:else}
  <IconButton
    data-keep-clear
    icon={hides ? 'eye-off' : 'eye'}
    label={hides ? t('curtain.hide') : title}
    onclick={() => (hides ? cover.hide() : (choosing = true))}
  />
{/if}

{#if choosing}
  <Sheet {title} onclose={() => (choosing = false)}>
    {#if !cover.openHands}<p class="soft">{t('curtain.peek-about')}</p>{/if}
    {#each cover.seats.filter((seat) => seat !== holder) as seat (seat)}
      {const { name } = $derived(match.players[seat])}
      <button class="button" onclick={() => peek(seat)}>
        {#if cover.openHands}<bdi>{name}</bdi>{:else}{t('curtain.open', { name })}{/if}
      </button>
    {/each}
  </Sheet>
{/if}

<style>
  .holder {
    flex: 0 1 auto;
    gap: var(--gap-icon);
    padding-inline: 0.4rem;
    font-size: var(--text-xs);
  }
</style>
