<!-- A finished game from a table or, with no `code`, a record that the viewer brings. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { paragraph, t } from '../i18n/language.svelte';
  import { get, post, Refusal } from '../net/http';
  import { shelf } from '../net/shelf';
  import { recordPath } from '../net/tables';
  import type { Film } from '../protocol';
  import Page from '../ui/Page.svelte';
  import { reasonOf } from '../ui/toast.svelte';
  import Projector from './Projector.svelte';

  let { code, number }: { code: string; number: string } = $props();

  let record: object;
  let film: Film | null = $state.raw(null);
  let problem = $state('');

  async function show(source: () => Promise<object>, seat: number | null = null) {
    try {
      record = await source();
      film = await post<Film>(`films?seat=${seat ?? 'open'}`, record);
      problem = '';
    } catch (error) {
      film = null;
      problem = paragraph([t('replay.failed'), reasonOf(error)]);
    }
  }

  function upload({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    input.value = ''; // so that the same file can be chosen again, once it is mended
    if (!file) return;
    void show(async () => {
      if (file.size > shelf.max_record) throw new Refusal({ code: 'record.too-large' });
      return file;
    });
  }

  untrack(() => code && show(() => get(recordPath(code, number))));
</script>

{#if film}
  <Projector {film} {code} {number} onlook={(seat) => show(async () => record, seat)} />
{:else}
  <Page title={t('replay.title')}>
    <section class="panel stack">
      {#if problem}<p role="alert">{problem}</p>{/if}
      {#if problem || !code}
        <p class="soft">{t('replay.upload-hint')}</p>
        <label class="button primary">
          {t('replay.choose')}
          <input class="unseen" type="file" onchange={upload} />
        </label>
      {:else}
        <p role="status">{t('app.connecting')}</p>
      {/if}
    </section>
  </Page>
{/if}

<style>
  label:focus-within {
    outline: 0.19rem solid var(--ink);
  }
  [role='alert'] {
    color: var(--bad);
  }
</style>
