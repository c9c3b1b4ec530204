<script lang="ts">
  import CardBack from './art/CardBack.svelte';

  let { place }: { place: string } = $props();
</script>

<CardBack type={place.startsWith('rule') ? 'rule' : 'number'} />
