<!-- How to leave a chat app's browser, for someone who has no seat there to leave behind. -->
<script lang="ts">
  import { chatApp } from '../base/chat-apps';
  import { t } from '../base/i18n/language.svelte';
  import { memberships } from '../data/memberships';

  /** `joining`: the code of a table or meetup at which the viewer has no seat yet. */
  let { joining }: { joining?: string } = $props();

  const app = chatApp();
</script>

{#if app && Object.keys(memberships()).every((code) => code === joining)}
  <p class="soft" role="note">{t('chat-app.hint', { app })}</p>
{/if}

<style>
  p {
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
