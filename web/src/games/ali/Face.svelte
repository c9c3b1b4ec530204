<script lang="ts">
  import type { Options } from '..';
  import { t } from '../../i18n/language.svelte';
  import CardFace from './art/CardFace.svelte';

  let { name, shape, options }: { name: string; shape?: 'card' | 'tile'; options?: Options } =
    $props();
</script>

<CardFace
  {name}
  {shape}
  caption={t(`ali.card.${name}`)}
  limit={options && Number(options.bet_limit)}
/>
