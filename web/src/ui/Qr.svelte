<script lang="ts">
  import { encode } from 'uqr';
  import { forRealBrowser } from '../base/chat-apps';

  let { link, label }: { link: string; label: string } = $props();

  const QUIET_ZONE = 4;
  const rows = $derived(encode(forRealBrowser(link), { ecc: 'M', border: 0 }).data);
  const size = $derived(rows.length + 2 * QUIET_ZONE);
  const dark = $derived(
    rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="{-QUIET_ZONE} {-QUIET_ZONE} {size} {size}" role="img" aria-label={label}>
  <path d={dark} shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    background: var(--white);
    fill: var(--black);
  }
</style>
