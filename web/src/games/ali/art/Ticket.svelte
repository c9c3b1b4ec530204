<!-- @component The prize, a bus ticket to the moon, 2:1. -->
<script lang="ts" module>
  import Picture from '../../../art/Picture.svelte';
  import { box, edged, fill, line, place, repeat, star, type Drawing } from '../../../art/draw';
  import { stars } from '../../../art/stars';
  import { COCOA, CORAL, HONEY, INK, SUN } from './palette';
  import { bus, moon } from './party';

  /** 200 by 100. */
  const ticket: Drawing = [
    edged(
      SUN,
      HONEY,
      2,
      'M10,1L143,1a7 7 0 0 0 14,0L190,1q9,0 9,9V90q0,9 -9,9L157,99a7 7 0 0 0 -14,0L10,99q-9,0 -9,-9V58a8 8 0 0 0 0,-16V10q0,-9 9,-9Z',
    ),
    fill(INK, box(15, 10, 126, 80, 8)),
    ...place([stars(SUN, 24, 114, 68)], 21, 16),
    ...place(moon, 119, 32, 0.38),
    ...place(bus, 70, 57, 0.62, -14),
    line(
      COCOA,
      1.8,
      repeat(9, (i) => `M150,${14 + 8.5 * i}v3`),
    ),
    fill(CORAL, star(175, 30, 15, 7.5)),
    fill(
      INK,
      repeat(7, (i) => box(163, 54 + 5 * i, 24, i % 3 ? 1.5 : 3.2)),
    ),
  ];
</script>

<Picture drawing={ticket} viewBox="0 0 200 100" />
