<!-- A small button beside a player, with a word under its picture. -->
<script lang="ts">
  import Icon from '../../../ui/art/Icon.svelte';
  import type { IconName } from '../../../ui/art/icons';

  interface Props {
    icon: IconName;
    word: string;
    /** It has the word in it, and names the player. */
    label: string;
    onclick: () => void;
  }
  let { icon, word, label, onclick }: Props = $props();
</script>

<button type="button" class="button quiet" aria-label={label} title={label} {onclick}>
  <Icon name={icon} /><span>{word}</span>
</button>

<style>
  .button.quiet {
    flex: none;
    flex-direction: column;
    gap: 0;
    padding: 0 0.15rem;
  }
  span {
    color: var(--soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
