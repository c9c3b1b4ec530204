<!-- A player's face, with whatever is true of them just now. It fills its parent's width. -->
<script lang="ts">
  import { t } from '../base/i18n/language.svelte';
  import Avatar from '../ui/art/Avatar.svelte';
  import Icon from '../ui/art/Icon.svelte';
  import Reaction from '../ui/art/Reaction.svelte';
  import type { Sitter } from './sitter';

  let { sitter, deciding = false }: { sitter: Sitter; deciding?: boolean } = $props();
</script>

<span class={['face', { deciding }]}>
  <Avatar index={sitter.avatar} bot={sitter.bot} />
  {#if sitter.away}
    <span class="away" role="img" aria-label={t('play.away')}><Icon name="offline" /></span>
  {/if}
  {#if sitter.reaction}
    {#key sitter.reaction}
      <span class="reaction" role="img" aria-label={t(`reaction.${sitter.reaction}`)}>
        <Reaction name={sitter.reaction} />
      </span>
    {/key}
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: block;
  }
  .deciding::after {
    content: '';
    position: absolute;
    inset: -0.2em;
    border: 0.13em dashed var(--lit);
    border-radius: 50%;
    animation: turn 3s ease-out; /* it comes to rest, so that a table that waits draws nothing */
  }
  .away {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: var(--scrim);
    color: var(--white);
  }
  .reaction {
    position: absolute;
    z-index: var(--z-pinned);
    top: -0.2rem;
    left: 100%;
    width: 2.6rem;
    animation: pop 0.3s ease-out;
  }
  @keyframes turn {
    from {
      transform: rotate(-0.4turn);
    }
  }
  @keyframes pop {
    from {
      transform: scale(0.2);
    }
    70% {
      transform: scale(1.2);
    }
  }
</style>
