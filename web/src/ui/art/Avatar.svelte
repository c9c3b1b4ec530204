<!-- @component A person's animal or a bot's character. A bot that stands in wears the animal. -->
<script lang="ts">
  import { avatar } from './avatars';
  import Picture from './Picture.svelte';

  let props: { index: number; bot?: boolean } = $props();
  const { index, bot = false } = $derived(props); // so that the same face is not drawn again
</script>

<Picture drawing={avatar(index, bot)} />
