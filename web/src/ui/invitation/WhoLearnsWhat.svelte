<!-- For a table that runs in a browser, which others reach through strangers' relays. -->
<script lang="ts">
  import { backend } from '#backend';
  import { t } from '../../base/i18n/language.svelte';
</script>

{#if backend.peers}<p class="soft">{t('peers.privacy')}</p>{/if}

<style>
  p {
    font-size: var(--text-s);
  }
</style>
