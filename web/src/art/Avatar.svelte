<!-- @component One of eight round faces. A bot is a robot on the same colour. -->
<script lang="ts">
  import Picture from './Picture.svelte';
  import { avatar } from './avatars';

  let { index, bot = false }: { index: number; bot?: boolean } = $props();
</script>

<Picture drawing={avatar(index, bot)} />
