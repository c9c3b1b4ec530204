<!-- @component An achievement's round medal. -->
<script lang="ts">
  import Picture from '../../../ui/art/Picture.svelte';
  import { medal } from './achievements';

  let props: { achievement: string } = $props();
  const { achievement } = $derived(props); // so that the same medal is not drawn again
</script>

<Picture drawing={medal(achievement)} viewBox="-51 -51 102 102" />
