<!-- For whoever holds the device, on any page: who asks to join by a code, and why someone cannot. -->
<script lang="ts">
  import { t } from '../../../base/i18n/language.svelte';
  import { parse, search } from '../../../base/route';
  import { tidyCode } from '../../../base/typed';
  import { followAccess } from '../../../data/owner.svelte';
  import Comparison from '../../../ui/Comparison.svelte';
  import Floating from '../../../ui/Floating.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { update } from '../registration.svelte';
  import { isOpen } from './invitations';
  import { status } from './status.svelte';

  const downloads: string | undefined = import.meta.env.RENAO_DOWNLOADS;
  const code = $derived(tidyCode(parse(search()).t ?? ''));
  let isHosting = $state(false);
  let height = $state(0);
  let knowsOfNoRelay = $state(false);
  const trouble = $derived(
    status.trouble ?? (isHosting && status.hasNoRelay && !knowsOfNoRelay ? 'no-relay' : null),
  );

  $effect(() => {
    followAccess();
    isHosting = isOpen(code);
  });
  $effect(() => {
    if (!status.hasNoRelay) knowsOfNoRelay = false;
  });
  $effect(() => document.body.style.setProperty('--join-requests', `calc(${height}px + 0.8rem)`));

  function dismiss() {
    if (status.trouble) status.trouble = null;
    else knowsOfNoRelay = true;
  }
</script>

<Floating role="alert">
  {#if status.requests.length > 0}
    <section
      class="panel row"
      data-join-requests
      bind:offsetHeight={height}
      aria-label={t('peers.request.title')}
    >
      <p>{t('peers.request', { count: status.requests.length })}</p>
      <ul>
        {#each status.requests as request (request)}
          <li class="row">
            <span class="comparison"><Comparison comparison={request.comparison} /></span>
            {#if request.isAdmitted}
              <span class="soft">{t('peers.request.admitted')}</span>
            {:else}
              <button class="button primary" onclick={() => request.answer(true)}>
                {t('peers.request.admit')}
              </button>
              <IconButton
                icon="close"
                label={t('claim.refuse')}
                onclick={() => request.answer(false)}
              />
            {/if}
          </li>
        {/each}
      </ul>
    </section>
  {:else if trouble}
    <div class="panel row">
      <p>{t(`peers.host.${trouble}`)}</p>
      {#if trouble === 'other-version' && update.take}
        <button class="button primary" onclick={update.take}>{t('web-app.update')}</button>
      {:else if trouble === 'blocked' && downloads}
        <a class="button" href={downloads} target="_blank" rel="noreferrer">
          {t('peers.downloads')}
        </a>
      {/if}
      <button class="button" onclick={dismiss}>{t('device.ok')}</button>
    </div>
  {/if}
</Floating>

<style>
  /* A page and the requests for seats make room. A card table stays put under the player's finger. */
  :global(body:has([data-join-requests]) :is(.page, .claim:not(.page *, .claim + *))) {
    margin-top: var(--join-requests);
  }
  :global(body:has([data-join-requests]) .claims) {
    top: var(--join-requests);
  }
  ul {
    flex: 1 1 100%;
    max-height: 50vh;
    overflow-y: auto;
  }
  li {
    min-height: var(--touch);
    margin-block: var(--gap-xs);
  }
  .comparison {
    flex: 1;
  }
</style>
