<!-- @component A skill's badge, as on the cards. Nothing is drawn for `none`. -->
<script lang="ts">
  import Picture from '../../../art/Picture.svelte';
  import { skillBadge } from './skills';

  let { skill }: { skill: string } = $props();
</script>

<Picture drawing={skillBadge(skill)} viewBox="-17 -17 34 34" />
