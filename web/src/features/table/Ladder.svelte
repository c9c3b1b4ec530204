<!-- The characters from the weakest, to choose one from, and then who would be at the table. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { gameCatalogue } from '../../data/game-catalogue';
  import { characterAt } from '../../stage/identities';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import Opponent from './Opponent.svelte';

  interface Props {
    game: string;
    chosen: string;
    seated: string[];
    beaten: string[];
    onpick: (level: string) => void;
  }
  let { game, chosen, seated, beaten, onpick }: Props = $props();

  const id = $props.id();
</script>

<div class="ladder" role="group" aria-labelledby={id}>
  <p class="heading">
    <b {id}><Ruby text={t('ladder.choose')} /></b>
    <span class="soft"><Ruby text={t('ladder.table', { count: seated.length + 1 })} /></span>
  </p>
  <div class="rungs">
    {#each gameCatalogue.ladder as level (level)}
      {const { name, avatar } = $derived(characterAt(level)!)}
      {const isBeaten = $derived(beaten.includes(level))}
      <button
        type="button"
        class={{ seated: seated.includes(level) }}
        aria-pressed={level === chosen}
        aria-label={isBeaten ? t('ladder.beaten', { name }) : name}
        onclick={() => onpick(level)}
      >
        <span class="face">
          <Avatar index={avatar} />
          {#if isBeaten}<span class="beaten"><Icon name="check" /></span>{/if}
        </span>
        <span><Ruby text={name} /></span>
      </button>
    {/each}
  </div>
  <ul aria-label={t('ladder.seated')} aria-live="polite">
    {#each new Set([chosen, ...[...seated].reverse()]) as level (level)}
      <li><Opponent {game} {level} /></li>
    {/each}
  </ul>
</div>

<style>
  .ladder,
  ul {
    display: grid;
    gap: var(--gap-m);
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--gap-m);
  }
  .rungs {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--gap-xs);
  }
  button {
    display: grid;
    padding: 0.3rem 0;
    border: 2px solid transparent;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    gap: var(--gap-hair);
    place-items: start center;
  }
  .seated {
    background: var(--raised);
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .face {
    position: relative;
    width: 2.6rem;
  }
  .beaten {
    position: absolute;
    right: -0.4rem;
    bottom: 0;
    display: grid;
    padding: 0.1rem;
    border-radius: 50%;
    background: var(--good);
    color: var(--ground);
  }
  @media (--wide) and (not (--low)) {
    .rungs {
      grid-template-columns: repeat(8, 1fr);
    }
  }
</style>
