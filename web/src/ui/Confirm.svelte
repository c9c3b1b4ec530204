<!-- A button for something that cannot be undone: the first tap asks, and the second does it. -->
<script lang="ts">
  import Icon, { type IconName } from '../art/Icon.svelte';

  interface Props {
    icon: IconName;
    label: string;
    question: string;
    onconfirm: () => void;
    /** Only the icon shows until it is tapped. */
    compact?: boolean;
  }
  let { icon, label, question, onconfirm, compact = false }: Props = $props();

  const ASKING_MS = 5000;
  const DOUBLE_TAP_MS = 700;
  let asking = $state(false);
  let tooSoon = $state(false);

  $effect(() => {
    if (!asking) return;
    const timers = [
      setTimeout(() => (tooSoon = false), DOUBLE_TAP_MS),
      setTimeout(() => (asking = false), ASKING_MS),
    ];
    return () => timers.forEach(clearTimeout);
  });

  function onclick() {
    if (tooSoon) return;
    if (asking) onconfirm();
    tooSoon = asking = !asking;
  }
</script>

<button
  class={['button', { primary: asking, wide: !compact, quiet: compact && !asking }]}
  aria-label={asking ? question : label}
  aria-live="polite"
  aria-disabled={tooSoon}
  {onclick}
>
  <Icon name={icon} />{asking ? question : compact ? '' : label}
</button>
