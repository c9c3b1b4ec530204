<!-- Several people on one device: no hand is on it until its owner says that they are holding it. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import type { LiveTable } from '../net/table.svelte';
  import type { MatchInfo } from '../protocol';

  let { table, match }: { table: LiveTable; match: MatchInfo } = $props();

  const LAST_LOOK_MS = 1100; // for the player who has just moved

  const here = $derived(
    match.view.waiting.filter((seat) => match.players[seat].mine && !match.players[seat].bot),
  );
  const shown = $derived(match.view.seat);
  const next = $derived(shown !== null && here.includes(shown) ? undefined : here[0]);

  $effect(() => {
    if (next === undefined || shown === null) return;
    const timer = setTimeout(() => table.look(null), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if next !== undefined && shown === null}
  {const { name } = $derived(match.players[next])}
  <section class="curtain stack" aria-label={t('curtain.pass', { name })}>
    <h2 aria-live="polite">{t('curtain.pass', { name })}</h2>
    <button
      class="button primary"
      onclick={() => table.look(next)}
      {@attach (button) => button.focus()}
    >
      {t('curtain.open', { name })}
    </button>
  </section>
{/if}

<style>
  .curtain {
    position: fixed;
    z-index: 10;
    inset: auto 0 0;
    align-items: center;
    gap: 0.4rem;
    padding: 0.6rem 1rem calc(0.9rem + env(safe-area-inset-bottom));
    border-top: 0.25rem solid #f4c152;
    background: repeating-linear-gradient(90deg, #7d1713, #a8231a 1.1rem, #7d1713 2.2rem);
    color: #fff;
    text-align: center;
    animation: draw 0.3s ease-out;
  }
  .button {
    border-color: #a87a16;
    background: #ffd877;
    color: #2b1608;
    box-shadow: inset 0 -0.17rem 0 #c9962a;
  }
  @keyframes draw {
    from {
      transform: translateY(100%);
    }
  }
</style>
