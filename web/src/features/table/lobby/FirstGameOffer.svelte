<!-- At this browser's first table, the shorter preset is offered where it needs no scrolling. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../base/i18n/language.svelte';
  import { gameInfo, type Options, withDefaults } from '../../../data/game-catalogue';
  import { memberships } from '../../../data/memberships';
  import { presetOf } from '../../../data/options';
  import Ruby from '../../../ui/Ruby.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  interface Props {
    game: string;
    options: Options;
    /** The table, if it has been opened. */
    code?: string;
    onchange: (options: Options) => unknown;
  }
  let { game, options, code, onchange }: Props = $props();

  const PRESET = 'first-game';
  const isFirst = untrack(() => Object.keys(memberships()).every((each) => each === code));
  const simpler = $derived(gameInfo(game).presets[PRESET]);
</script>

{#if isFirst && simpler}
  <section class="panel row">
    <p><Ruby text={t('lobby.first-time')} /></p>
    <Toggle
      label={t(`options.preset.${PRESET}`)}
      on={presetOf(game, options) === PRESET}
      onchange={(on) => onchange(withDefaults(game, on ? simpler : {}))}
    />
  </section>
{/if}

<style>
  section {
    padding-block: 0.5rem;
    border-color: var(--accent);
  }
  p {
    flex: 1 1 7rem;
    font-size: var(--text-m);
  }
</style>
