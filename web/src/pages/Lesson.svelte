<!-- A guided first game. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import Guided from '../lesson/Guided.svelte';
  import { get } from '../net/http';
  import type { Lesson } from '../protocol';
  import Page from '../ui/Page.svelte';
  import { reasonOf } from '../ui/toast.svelte';

  let { game }: { game: string } = $props();
</script>

{#await get<Lesson>(`lessons/${game}`)}
  <Page title={t('home.lesson')} {game}>
    <p class="panel" role="status">{t('app.connecting')}</p>
  </Page>
{:then lesson}
  <Guided {game} {lesson} />
{:catch error}
  <Page title={t('home.lesson')} {game}>
    <p class="panel" role="alert">{reasonOf(error)}</p>
  </Page>
{/await}
