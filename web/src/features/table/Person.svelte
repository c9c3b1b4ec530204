<!-- A player in a list, with room for buttons after them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../base/i18n/language.svelte';
  import type { PlayerInfo, Snapshot } from '../../base/protocol';
  import { gameInfo } from '../../data/game-catalogue';
  import { rungOf } from '../../data/ladder';
  import { isRunning } from '../../data/match';
  import Avatar from '../../ui/art/Avatar.svelte';
  import { winsOf } from './people';

  let {
    snapshot,
    player,
    children,
  }: { snapshot: Snapshot; player: PlayerInfo; children?: Snippet } = $props();

  function aboutBot(level: string): string {
    if (rungOf(level) < 0) return t('person.bot', { level });
    const { game } = snapshot;
    return gameInfo(game).has_habits ? t(`${game}.habit.${level}`) : t('ladder.bot');
  }

  const wins = $derived(winsOf(snapshot, player.name));
  const standIn = $derived(player.person && !!player.bot && isRunning(snapshot.match));
  const notes = $derived(
    [
      player.mine && t('person.here'),
      player.host && t('person.host'),
      standIn && t('person.stand-in'),
      !player.person && aboutBot(player.bot!),
      snapshot.queue.includes(player.id) &&
        t(snapshot.next_seats.includes(player.id) ? 'person.dealt-in' : 'person.queuing'),
      !player.online && t('play.away'),
      wins > 0 && t('person.wins', { count: wins }),
    ].filter(Boolean),
  );
</script>

<li>
  <span class="face"><Avatar index={player.avatar} bot={standIn || !player.person} /></span>
  <span class="about">
    <bdi class="clipped">{player.name}</bdi>
    <span class="soft">{notes.join(' · ')}</span>
  </span>
  {@render children?.()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    min-height: 3rem;
  }
  /* While one of its buttons asks a question, the rest make room for the name. */
  li:has(:global(.primary)) > :global(.quiet) {
    display: none;
  }
  .face {
    flex: none;
    width: var(--face, 2.2rem);
    margin-right: 0.5rem;
  }
  .about {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding-block: 0.15rem;
    word-break: keep-all;
    overflow-wrap: anywhere;
    line-height: 1.2;
  }
  bdi {
    font-weight: 700;
  }
  .soft {
    font-size: var(--text-s);
  }
</style>
