<script lang="ts">
  import Icon from '../art/Icon.svelte';

  let { until }: { until: number } = $props();

  let now = $state(performance.now());
  $effect(() => {
    const ticker = setInterval(() => (now = performance.now()), 500);
    return () => clearInterval(ticker);
  });
</script>

<span role="timer"><Icon name="timer" />{Math.max(0, Math.round((until - now) / 1000))}</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    font-variant-numeric: tabular-nums;
  }
</style>
