<!-- The roster's free names, to tap. Of a long roster, the server sends those that were sought. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import type { MeetupSnapshot, PersonInfo } from '../../base/protocol';
  import type { LiveMeetup } from '../../data/meetup.svelte';
  import Ruby from '../../ui/Ruby.svelte';

  interface Props {
    meetup: LiveMeetup;
    snapshot: MeetupSnapshot;
    onpick: (name: string) => void;
  }
  let { meetup, snapshot, onpick }: Props = $props();

  const TYPING_MS = 250;
  const LONGEST = 100; // as the server takes it

  const { people: free, sought } = $derived(snapshot);
  let text = $state('');
  let shown = { sought: null as string | null, people: [] as PersonInfo[] };
  /** A name stays where it is once taken, or the next would slide under someone's finger. */
  const roster = $derived.by(() => {
    const kept = shown.sought === sought ? shown.people : [];
    const byId = new Map([...kept, ...free].map((person) => [person.id, person]));
    return (shown = { sought, people: [...byId.values()] }).people;
  });

  // A new connection has sought nothing, so this also asks again after one was lost.
  $effect(() => {
    if (sought === null || sought === text) return;
    const request = { type: 'find', text } as const;
    const timer = setTimeout(() => meetup.send(request), TYPING_MS);
    return () => clearTimeout(timer);
  });
</script>

<section class="panel stack">
  <h2><Ruby text={t('meetup.tap-name')} /></h2>
  {#if sought !== null}
    <label class="stack">
      <Ruby text={t('meetup.find-name')} />
      <input bind:value={text} maxlength={LONGEST} autocomplete="off" enterkeyhint="search" />
    </label>
  {/if}
  <div class="names">
    {#each roster as { id, name, number } (id)}
      {const joined = $derived(!free.some((person) => person.id === id))}
      <button class={['button', { joined }]} onclick={() => onpick(name)}>
        {#if !name.endsWith(number)}<small>{number}</small>{/if}<bdi>{name}</bdi>
        {#if joined}<span class="unseen">{t('meetup.has-joined')}</span>{/if}
      </button>
    {/each}
  </div>
  {#if sought?.trim() && roster.length === 0}
    <p role="status"><Ruby text={t('meetup.no-such-name')} /></p>
  {/if}
</section>

<style>
  .names:empty {
    display: none;
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: var(--gap-s);
  }
  .names .button {
    justify-content: start;
    padding-inline: 0.6rem;
    text-align: start;
  }
  .joined {
    border-style: dashed;
    background: none;
    color: var(--soft);
    font-weight: 400;
  }
  small {
    color: var(--soft);
  }
</style>
