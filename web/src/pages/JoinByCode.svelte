<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { summaryOf, tidyCode } from '../net/tables';
  import { go } from '../route';
  import Entry from '../ui/Entry.svelte';
  import { attempt, notify } from '../ui/toast.svelte';

  let typed = $state('');

  async function find() {
    const code = tidyCode(/[?&]t=([^&#]+)/.exec(typed)?.[1] ?? typed); // a pasted link will do
    if (!code) notify(t('join.code-missing'));
    else if (await attempt(() => summaryOf(code))) go({ t: code });
  }
</script>

<Entry
  label={t('join.code')}
  action={t('join.short')}
  bind:value={typed}
  onsubmit={find}
  autocapitalize="characters"
  spellcheck={false}
/>
