<!-- A card to stand on each desk. Whoever joins by its QR code is seated there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot } from '../../base/protocol';
  import { Resource } from '../../base/resource.svelte';
  import { followAccess } from '../../data/owner.svelte';
  import { addressOf, invitationTo } from '../../data/tables';
  import Invitation from '../../ui/invitation/Invitation.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Qr from '../../ui/Qr.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Printable from './Printable.svelte';

  let { snapshot }: { snapshot: MeetupSnapshot } = $props();

  const USUAL = 6;
  const MOST = 75;
  const { code, game, people, size } = untrack(() => snapshot);
  let count = $state(Math.ceil(people.length / size) || USUAL);
  const sheets = new Resource(() => {
    followAccess();
    return Promise.all(Array.from({ length: count }, (_, at) => invitationTo(code, at + 1)));
  });
  const invitations = $derived(sheets.failure ? undefined : sheets.value);
</script>

<Printable {snapshot} title={t('meetup.sheets')}>
  {#snippet controls()}
    <Stepper
      label={t('class.count')}
      value={count}
      low={1}
      high={MOST}
      zero=""
      onchange={(chosen) => (count = chosen)}
    />
  {/snippet}
  {#if invitations}
    {#if invitations[0].link}
      <div class="sheets">
        {#each invitations as { link }, at (at)}
          <section class="panel stack" aria-label={t('class.table', { number: at + 1 })}>
            <h2><Ruby text={t('class.table', { number: at + 1 })} /></h2>
            <div class="qr"><Qr link={link!} label={t('invite.qr')} /></div>
            <p><Ruby text={t('class.steps', { game, address: addressOf(link!), code })} /></p>
          </section>
        {/each}
      </div>
    {:else}
      <section class="panel stack"><Invitation {code} /></section>
    {/if}
  {:else}
    <Loading resource={sheets} />
  {/if}
</Printable>

<style>
  .sheets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--gap-l);
  }
  .sheets section {
    align-items: center;
    gap: var(--gap-s);
  }
  h2 {
    font-size: var(--text-2xl);
  }
  .qr {
    width: 5cm;
  }
  @media print {
    .sheets {
      grid-template-columns: 1fr 1fr;
      gap: 0;
      font-size: var(--text-print);
    }
    section {
      border: 1px dashed var(--pencil);
      border-radius: 0;
      break-inside: avoid;
    }
  }
</style>
