<!-- A character, with how it plays. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { gameInfo } from '../../data/game-catalogue';
  import { characterAt } from '../../stage/identities';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Ruby from '../../ui/Ruby.svelte';

  let { game, level }: { game: string; level: string } = $props();

  const { name, avatar } = $derived(characterAt(level)!);
  const { ratings, has_habits } = $derived(gameInfo(game));
</script>

<span class="opponent">
  <span class="face"><Avatar index={avatar} /></span>
  <span class="about">
    <span>
      <strong><Ruby text={name} /></strong>
      {#if ratings}<span class="soft">
          {t('ladder.rating', { rating: ratings.levels[level] })}
        </span>{/if}
    </span>
    {#if has_habits}<span class="line"><Ruby text={t(`${game}.character.${level}`)} /></span>{/if}
  </span>
</span>

<style>
  .opponent {
    display: flex;
    align-items: center;
    gap: var(--gap-l);
    text-align: start;
  }
  .face {
    flex: none;
    width: 2.4rem;
  }
  .about {
    display: grid;
  }
  .line {
    font-size: var(--text-m);
  }
</style>
