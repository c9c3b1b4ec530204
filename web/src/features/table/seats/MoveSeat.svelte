<!-- A private link, and its QR code, that moves seats from this device to another. -->
<script lang="ts">
  import { listed, t } from '../../../base/i18n/language.svelte';
  import type { SeatLink, Snapshot } from '../../../base/protocol';
  import { attempt } from '../../../base/toast.svelte';
  import { makeSeatLink } from '../../../data/seats';
  import type { LiveTable } from '../../../data/table.svelte';
  import Icon from '../../../ui/art/Icon.svelte';
  import CopyLink from '../../../ui/CopyLink.svelte';
  import Qr from '../../../ui/Qr.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { namesOf } from '../people';

  let { table, snapshot }: { table: LiveTable; snapshot: Snapshot } = $props();

  const mine = $derived(snapshot.players.filter((player) => player.mine).map(({ id }) => id));
  let choosing = $state(false);
  let made: (SeatLink & { players: number[] }) | null = $state.raw(null);
  const unused = $derived.by(() => (made?.players.every((id) => mine.includes(id)) ? made : null));

  const make = (players: number[]) =>
    attempt(async () => {
      made = { ...(await makeSeatLink(table.code, players)), players };
      choosing = false;
    });

  const start = () => (mine.length > 1 ? (choosing = true) : make(mine));
</script>

{#if mine.length > 0}
  <button class="button" onclick={start}><Icon name="phone" />{t('seat-link.title')}</button>
{/if}

{#if unused || choosing}
  <Sheet title={t('seat-link.title')} onclose={() => ([made, choosing] = [null, false])}>
    {#if choosing}
      <p>{t('seat-link.whose')}</p>
      {#each [mine, ...mine.map((id) => [id])] as players (players.join())}
        <button class="button" onclick={() => make(players)}>
          {listed(namesOf(snapshot, players))}
        </button>
      {/each}
    {:else if unused}
      <p>
        {t(unused.travels ? 'seat-link.about' : 'seat-link.about-here', {
          names: namesOf(snapshot, unused.players),
        })}
      </p>
      {#if unused.travels}<div class="qr">
          <Qr link={unused.link} label={t('seat-link.qr')} />
        </div>{/if}
      <CopyLink link={unused.link} label={t('seat-link.link')} />
      <p class="soft">{t('seat-link.private')}</p>
    {/if}
  </Sheet>
{/if}

<style>
  .qr {
    align-self: center;
    width: min(13rem, 55vh);
  }
</style>
