import { expect, test } from 'vitest';
import type { DintaoView } from '../../protocol';
import { partsOf } from './parts';

test.each([
  ['rehearse', 'play axe*', ['hand:1 axe* 1']],
  ['pass', 'give ox', ['hand:1 ox 1']],
  ['skill', 'use', ['use']],
  ['skill', 'use ox', ['hand:1 ox 1']],
  ['skill', 'use 2', ['seat 2']],
  ['skill', 'use 0 ox 2 gong', ['courtyard:0 ox 1', 'courtyard:2 gong 1']],
  ['sift', 'discard ox ox', ['hand:1 ox 1', 'hand:1 ox 2']],
  ['stampede', 'discard fan', ['courtyard:1 fan 1']],
  [
    'form',
    'form cart-drum clam +fan',
    ['form cart-drum', 'courtyard:1 clam 1', 'volunteers fan 1'],
  ],
])('in the %s phase, "%s" is found on the table', (phase, move, ids) => {
  expect(partsOf(move.split(' '), { seat: 1, phase } as DintaoView)).toEqual(ids);
});
