<!-- How far the download has got, and anything that keeps games from being played or saved. -->
<script lang="ts">
  import { t } from '../../base/i18n/language.svelte';
  import { parse, search } from '../../base/route';
  import { unsaved } from '../../base/storage/unsaved.svelte';
  import { notify } from '../../base/toast.svelte';
  import Floating from '../../ui/Floating.svelte';
  import { host } from './host.svelte';
  import { offline } from './offline.svelte';

  const problem = $derived(
    host.phase === 'failed' || host.phase === 'unsupported' ? host.phase : host.storageProblem,
  );
  const isDownloading = $derived(
    (host.phase === 'starting' || offline.awaited > 0) &&
      (offline.status === 'downloading' || offline.status === 'interrupted'),
  );
  const isAtTable = $derived(!problem && 't' in parse(search()));
  let dismissed: typeof problem = $state(null);

  $effect(() => {
    if (!problem) dismissed = null;
    if (problem === 'forbidden') unsaved.told = true; // one notice is enough
  });
  $effect(() => {
    if (offline.isNewlyReady) notify(t('web-app.cached'));
    else if (offline.status === 'full') notify(t('web-app.offline.full'));
  });
</script>

<!-- At a table, the hand is at the foot of the screen. -->
<Floating class={{ low: !isAtTable }}>
  {#if problem && problem !== dismissed}
    <div class={['panel', 'row', { unasked: !host.awaited }]} role="alert">
      <p>{t(`web-app.problem.${problem}`)}</p>
      {#if problem === 'failed' || problem === 'failing'}
        <button class="button primary" onclick={() => location.reload()}>
          {t('web-app.reload')}
        </button>
      {/if}
      <button class="button" onclick={() => (dismissed = problem)}>{t('device.ok')}</button>
    </div>
  {:else if isDownloading}
    <label class={['panel', { unasked: !host.awaited }]}>
      {t(offline.status === 'interrupted' ? 'web-app.interrupted' : 'web-app.downloading')}
      <progress value={offline.downloaded}></progress>
    </label>
  {:else if host.phase === 'starting' && host.awaited}
    <label class="panel">{t('web-app.starting')}<progress></progress></label>
  {/if}
</Floating>

<style>
  /* It would cover the sheet's buttons. */
  :global(dialog) .unasked {
    display: none;
  }
  progress {
    display: block;
    width: 100%;
    min-width: 14rem;
    accent-color: var(--accent);
  }
</style>
