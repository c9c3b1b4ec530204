import { capitalised, type Cast } from '../../base/i18n/format';
import { asSentence, say, t } from '../../base/i18n/language.svelte';
import type { Hint, Message } from '../../base/protocol';
import { percent } from './chances';

export const reasonFor = (hint: Hint, cast: Cast) => asSentence(hint.reason, cast);

/** That a hint's move ends the game, if it does, and the rest of its reason. */
export function flagged({ reason }: Hint): { flag?: Message; rest: Message } {
  if (reason.code !== 'coach.reason.both') return { rest: reason };
  return { flag: reason.args!.first as Message, rest: reason.args!.then as Message };
}

/** The move and its win chance. */
export const summaryOf = (hint: Hint, cast: Cast) =>
  t('hint.summary', { move: capitalised(say(hint.label, cast)), chance: percent(hint.win_chance) });
