<script lang="ts">
  import Rules from './Rules.svelte';

  let { game }: { game: string } = $props();
</script>

<Rules {game} />
