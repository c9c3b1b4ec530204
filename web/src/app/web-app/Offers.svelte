<!-- An update, or a place on the home screen. They are offered above the home page, never in a game. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { parse, search } from '../../base/route';
  import { host } from './host.svelte';
  import { declineInstall, install } from './install.svelte';
  import { status } from './peers/status.svelte';
  import Readiness from './Readiness.svelte';
  import { update } from './registration.svelte';

  const atHome = $derived.by(() => {
    const query = parse(search());
    return !query.page && !query.t;
  });
  const installable = $derived(
    host.phase === 'running' && !install.declined && (install.prompt || install.byShareMenu),
  );
</script>

{#if atHome && host.phase !== 'failed'}<Readiness />{/if}
<div class="offers" role="status">
  {#if update.take && (atHome || status.hostHasOtherVersion)}
    <div class="panel row">
      <p>{t('web-app.update-ready')}</p>
      <button class="button primary" onclick={update.take}>{t('web-app.update')}</button>
    </div>
  {:else if atHome && installable}
    <div class="panel row">
      <p>{t(install.prompt ? 'web-app.install-about' : 'web-app.install-by-share')}</p>
      {#if install.prompt}
        <button class="button primary" onclick={install.prompt}>{t('web-app.install')}</button>
      {/if}
      <button class="button" onclick={declineInstall}>{t('web-app.not-now')}</button>
    </div>
  {/if}
</div>

<style>
  /* Over the page and not in it, so that nothing moves under a finger when an offer arrives. */
  .offers {
    position: sticky;
    z-index: var(--z-flight);
    bottom: 0;
    max-width: 36rem;
    margin: 0 auto;
  }
  .panel {
    justify-content: flex-end;
    margin: 0 0.75rem max(0.5rem, env(safe-area-inset-bottom));
    padding-block: 0.5rem;
    border-color: var(--accent);
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  p {
    flex: 1 1 12rem;
    font-size: var(--text-m);
  }
</style>
