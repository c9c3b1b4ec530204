<!-- Whether a played rule holds, and why. -->
<script lang="ts">
  import { capitalised } from '../../base/i18n/format';
  import { say } from '../../base/i18n/language.svelte';
  import type { Verdict } from '../../base/protocol';
  import { getStage } from '../../stage/scene';
  import Icon from '../../ui/art/Icon.svelte';
  import Ruby from '../../ui/Ruby.svelte';
  import { verdictName } from './facts';
  import { withLikeness } from './likeness';

  interface Props {
    rule: string;
    verdict: Verdict;
    final: boolean;
    /** There is no room for the reason, which is then only spoken. */
    brief?: boolean;
  }
  let { rule, verdict, final, brief = false }: Props = $props();

  const stage = getStage();
  const { holds, reason } = $derived(verdict);
  /** Chinese may break anywhere, and 不成／立 is misread, so it breaks at its colon. */
  const clauses = $derived(verdictName(rule, verdict, final).match(/[^：]+：?/g)!);
</script>

<strong class={{ final, holds }}>
  {#if !brief}<Icon name={holds ? 'check' : 'cross'} />{/if}
  {#each clauses as text, index (index)}<span class={{ whole: clauses.length > 1 }}>
      <Ruby {text} />
    </span>{/each}
</strong>
<span class={{ unseen: brief }}>
  <Ruby text={capitalised(say(withLikeness(reason), stage.cast))} />
</span>

<style>
  strong {
    display: block;
    color: var(--ink);
  }
  .whole {
    display: inline-block;
  }
  .final {
    color: var(--bad);
  }
  .holds {
    color: var(--good);
  }
</style>
