import { t } from '../../base/i18n/language.svelte';
import type { BestMove, Mistake, SecondTry } from '../../base/protocol';
import { isSameMove } from '../../data/study';
import { explained } from '../../stage/hints/marks';
import { reasonFor, summaryOf } from '../../stage/hints/words';
import type { Scene } from '../../stage/scene';

/** What a replay adds to the table at a costly decision. */
export function showMistake({ seat, played, better }: Mistake, names: string[]): Partial<Scene> {
  const cast = { names, viewer: seat };
  return {
    headline: { text: t('review.played-move', { move: summaryOf(played, cast) }) },
    remark: {
      title: t('review.better-move', { move: summaryOf(better, cast) }),
      text: reasonFor(better, cast),
    },
    pointers: [
      explained(better, { tag: '★', spoken: t('review.better') }),
      {
        move: played.move,
        tag: '×',
        spoken: t('review.played'),
        faint: true,
        sparing: better.move,
      },
    ],
  };
}

/** The same, once a second try at it has been judged. */
export function showTry(
  { is_right, is_better, tried, better }: SecondTry,
  { seat, played }: Mistake,
  names: string[],
): Partial<Scene> {
  const cast = { names, viewer: seat };
  const failure = isSameMove(tried.move, played.move) ? 'same' : 'wrong';
  const spoken = t(`second-try.${is_right ? 'right' : is_better ? 'better' : failure}`);
  const look = is_better
    ? { tag: is_right ? '★' : '↑' }
    : { tag: '×', faint: true, sparing: better.move };
  return {
    headline: { text: spoken },
    remark: {
      title: t('second-try.tried', { move: summaryOf(tried, cast) }),
      text: reasonFor(tried, cast),
    },
    pointers: [explained(tried, { ...look, spoken })],
  };
}

/** The same, at the player's best move. */
export function showBest({ seat, played, runner_up }: BestMove, names: string[]): Partial<Scene> {
  const cast = { names, viewer: seat };
  return {
    headline: { text: t('review.best-move', { move: summaryOf(played, cast) }) },
    remark: {
      title: t('review.runner-up-move', { move: summaryOf(runner_up, cast) }),
      text: reasonFor(played, cast),
    },
    pointers: [explained(played, { tag: '★', spoken: t('review.played') })],
  };
}
