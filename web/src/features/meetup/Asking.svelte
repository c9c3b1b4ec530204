<!-- While a visitor waits for the organiser's answer, this takes the place of its children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot } from '../../base/protocol';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import ClaimWord from '../../ui/ClaimWord.svelte';

  interface Props {
    meetup: LiveMeetup;
    snapshot: MeetupSnapshot;
    children: Snippet;
  }
  let { meetup, snapshot, children }: Props = $props();

  const claim = $derived(snapshot.claims.at(0));
  let asked: number | undefined = $state();
  let withdrawn: number | undefined = $state();

  $effect(() => {
    if (claim) asked = claim.id;
  });

  function stopAsking() {
    withdrawn = asked;
    void meetup.send({ type: 'stop-asking' });
  }
</script>

{#if claim}
  {const { name, word } = $derived(claim)}
  <section class="panel stack" role="status">
    {#if name === null}
      <p>{t('meetup.asked-screen')}</p>
    {:else}
      <p><Ruby text={t('meetup.asked', { name })} names={[name]} /></p>
    {/if}
    <ClaimWord {word} />
    {#if name !== null && !snapshot.has_begun}
      <p class="soft"><Ruby text={t('meetup.name-taken', { name })} names={[name]} /></p>
    {/if}
    <button class="button" onclick={stopAsking}><Ruby text={t('app.cancel')} /></button>
  </section>
{:else}
  {#if asked !== withdrawn}
    <p class="panel" role="status"><Ruby text={t('meetup.declined')} /></p>
  {/if}
  {@render children()}
{/if}
