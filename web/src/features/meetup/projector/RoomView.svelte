<!-- For the whole room: how to join, who sits where, and who leads. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import type { MeetupSnapshot } from '../../../base/protocol';
  import { namesAt } from '../../../data/meetup-words';
  import Invitation from '../../../ui/invitation/Invitation.svelte';
  import Ruby from '../../../ui/Ruby.svelte';
  import { hasNoSeat, isOver, isPaused, nobodyJoined, statusOf } from '../round';
  import AutoPager from './AutoPager.svelte';
  import SharedTablets from './SharedTablets.svelte';

  let { snapshot }: { snapshot: MeetupSnapshot } = $props();

  const { code, game, lesson, tables, people } = $derived(snapshot);
  const unseated = $derived(people.filter(hasNoSeat).map(({ name }) => name));
  const ranking = $derived(snapshot.standings.at(0) ?? []);
</script>

{#snippet names(all: string[])}
  <ul>
    {#each all as name (name)}<li><bdi>{name}</bdi></li>{/each}
  </ul>
{/snippet}

{#if isOver(snapshot) && ranking.length > 0}
  <section class="panel stack ranking">
    <h2><Ruby text={t('standings.title')} /></h2>
    <AutoPager column={10} margin={6}>
      <ol>
        {#each ranking as { person, rank, name, points, unfinished } (person)}
          <li><span>{rank}</span><bdi>{name}</bdi><b>{unfinished ? '*' : ''}{points}</b></li>
        {/each}
      </ol>
    </AutoPager>
    <p class="soft">
      {t('standings.about')}
      {#if ranking.some(({ unfinished }) => unfinished)}{t('standings.unfinished')}{/if}
    </p>
  </section>
{:else}
  <div class="room">
    <section
      class="panel stack"
      style:--qr={tables.length > 0 ? 'min(12rem, 40vh)' : 'min(52vh, 36vw)'}
    >
      <Invitation {code} large />
    </section>
    {#if lesson?.slide.kind === 'play' && nobodyJoined(snapshot)}
      <SharedTablets {game} />
    {:else}
      <div class="stack people">
        <AutoPager column={tables.length > 0 ? 8.5 : 99} margin={1.9}>
          {#each tables as table (table.number)}
            {const status = $derived(statusOf(table))}
            <section class={['panel table', status]}>
              <h3>
                <Ruby text={t('class.table', { number: table.number })} />
                {#if status === 'over' || (status === 'paused' && !isPaused(snapshot))}
                  <small><Ruby text={t(`class.status.${status}`)} /></small>
                {/if}
              </h3>
              {@render names(namesAt(snapshot, table.people))}
            </section>
          {/each}
          {#if tables.length === 0 || unseated.length > 0}
            <section class="panel">
              <h3>
                <Ruby
                  text={tables.length > 0
                    ? t('meetup.group.no-seat')
                    : t('meetup.joined', { count: unseated.length })}
                />
              </h3>
              {@render names(unseated)}
            </section>
          {/if}
        </AutoPager>
      </div>
    {/if}
  </div>
{/if}

<style>
  .room,
  .ranking {
    flex: 1;
  }
  .room {
    display: grid;
    gap: var(--gap-m);
  }
  .room > section {
    align-self: start;
  }
  .people {
    gap: 0;
  }
  @media (--wide) {
    .room {
      grid-template-columns: minmax(0, max-content) minmax(0, 1fr);
    }
    .room > section {
      width: calc(var(--qr) + 3rem);
    }
    .room > section :global(.soft) {
      font-size: var(--text-l);
    }
  }
  .people .panel {
    padding: 0.3em 0.5em;
  }
  .table {
    margin-bottom: 0.3em;
    break-inside: avoid;
  }
  ol li {
    display: flex;
    gap: var(--gap-words);
    margin-inline: 0.3em;
    padding-block: 0.1em;
    border-bottom: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
    break-inside: avoid;
  }
  ol span {
    min-width: 1.3em;
    color: var(--accent);
    text-align: end;
  }
  ol b {
    margin-inline-start: auto;
  }
  ul li {
    display: inline-block;
    margin-inline-end: 0.7em;
  }
  h3 {
    color: var(--accent);
    font-size: inherit;
    break-after: avoid;
  }
  small {
    color: var(--ink);
    font-size: var(--text-smaller);
  }
  .over {
    color: var(--soft);
  }
</style>
