<!-- A typed code is too short to be a secret, so both ends compare a number before anyone joins. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { asSentence, t } from '../../base/i18n/language.svelte';
  import type { AskingListener, Peers } from '../../base/net/backend';
  import type { Refusal } from '../../base/net/http';
  import type { Message } from '../../base/protocol';
  import Comparison from '../Comparison.svelte';
  import Ruby from '../Ruby.svelte';
  import Sheet from '../Sheet.svelte';
  import WhoLearnsWhat from './WhoLearnsWhat.svelte';

  interface Props {
    code: string;
    peers: Peers;
    onkey: (key: string) => void;
    onclose: () => void;
  }
  let { code, peers, onkey, onclose }: Props = $props();

  interface Progress {
    delay?: Message | null;
    comparison?: number;
    isSame?: boolean;
    key?: string;
    failure?: Message;
  }
  let tries = $state(0);
  let progress: Progress = $state({});
  const { delay, comparison, isSame, key, failure } = $derived(progress);

  $effect(() => {
    void tries;
    const leaving = new AbortController();
    const listener: AskingListener = {
      delayed: (reason) => (progress.delay = reason),
      compare: (shown) => (progress.comparison = shown),
      admitted: (given) => (progress.key = given),
      failed: (reason) => (progress.failure = reason),
    };
    progress = {};
    peers
      .ask(code, listener, leaving.signal)
      .catch(({ reason }: Refusal) => listener.failed(reason));
    return () => leaving.abort();
  });
  $effect(() => {
    if (key && isSame) untrack(() => onkey(key));
  });
</script>

<Sheet title={t('peers.ask.title', { code })} {onclose}>
  <div class="stack" role="status">
    {#if failure}
      <p>{asSentence(failure)}</p>
    {:else if comparison === undefined}
      <p>{delay ? asSentence(delay) : t('peers.ask.looking')}</p>
    {:else}
      <p><Ruby text={t(isSame ? 'peers.ask.waiting' : 'peers.ask.compare')} /></p>
      <p class="comparison"><Comparison {comparison} /></p>
    {/if}
  </div>
  <WhoLearnsWhat />
  {#snippet footer()}
    {#if failure}
      <button class="button primary wide" onclick={() => (tries += 1)}>{t('app.retry')}</button>
    {:else if comparison !== undefined && !isSame}
      <button class="button primary wide" onclick={() => (progress.isSame = true)}>
        <Ruby text={t('peers.ask.same')} />
      </button>
    {/if}
    <button class="button wide" onclick={onclose}>{t('app.cancel')}</button>
  {/snippet}
</Sheet>

<style>
  .comparison {
    text-align: center;
  }
</style>
