<script lang="ts">
  import { backend } from '#backend';
  import { t } from '../base/i18n/language.svelte';
  import { bookmark, go, parse } from '../base/route';
  import { attempt, notify } from '../base/toast.svelte';
  import { codesIn, hostKeyIn, isCode, isMeetupCode, seatKeyIn, tidyCode } from '../base/typed';
  import { hostOf } from '../data/hosts';
  import { meetupSummary } from '../data/meetups';
  import { memberships } from '../data/memberships';
  import { summaryOf } from '../data/tables';
  import Entry from './Entry.svelte';
  import AskToJoin from './invitation/AskToJoin.svelte';

  const MOST_QUOTED = 3;
  const { peers } = backend;
  const query = parse(location.search);
  let typed = $state(peers ? tidyCode(query.code ?? query.t ?? '') : '');
  let asking = $state('');

  async function find() {
    const codes = codesIn(typed);
    const [code] = codes;
    if (!code) notify(t(typed.trim() ? 'code.none' : 'join.code-missing'));
    else if (codes.length > 1) notify(t('code.several', { codes: codes.slice(0, MOST_QUOTED) }));
    else if (peers) await findAmongPeers(code);
    else if (await attempt(() => (isMeetupCode(code) ? meetupSummary : summaryOf)(code)))
      open(code);
  }

  async function findAmongPeers(code: string) {
    const key = hostKeyIn(typed);
    if (!isCode(code)) notify(t('peers.no-code', { code }));
    else if (key !== undefined) await accept(code, key);
    else if (hostOf(code) || code in memberships()) open(code);
    else asking = code;
  }

  async function accept(code: string, key: string) {
    asking = '';
    if (await attempt(async () => peers!.accept(code, key))) open(code);
  }

  function open(code: string) {
    const key = seatKeyIn(typed);
    go({ t: code });
    if (key) bookmark({ key });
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

{#if peers && asking}
  <AskToJoin
    code={asking}
    {peers}
    onkey={(key) => accept(asking, key)}
    onclose={() => (asking = '')}
  />
{/if}
