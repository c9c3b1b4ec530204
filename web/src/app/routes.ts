// Which page each address shows. A page's code is fetched when it is first needed.
import type { Component } from 'svelte';
import { GAMES } from '#games';
import type { PageName, Query } from '../base/route';
import { isMeetupCode, tidyCode } from '../base/typed';
import { numberIn, sourceOf } from '../data/records';

export interface Route {
  fetch(): Promise<{ default: Component<never> }>;
  props: object;
  /** The code of the table or meetup that it shows as it goes on. */
  live?: string;
}

const show = <Props extends object>(
  fetch: () => Promise<{ default: Component<Props> }>,
  props: NoInfer<Props>,
): Route => ({ fetch, props });

/** Without what its page needs, an address has no route. */
type Rule = (query: Query, game: string | undefined) => Route | undefined | null | '';

const [HOME_GAME] = Object.keys(GAMES);

const room: Rule = (query) => {
  const code = tidyCode(query.t ?? '');
  const screen = query.page === 'screen';
  const route = isMeetupCode(code)
    ? show(() => import('../features/meetup/MeetupPage.svelte'), { code, query })
    : show(() => import('../features/table/TablePage.svelte'), { code, screen });
  return code && { ...route, live: code };
};

const replay: Rule = (query) =>
  show(() => import('../features/review/ReplayPage.svelte'), { query });

const newTable: Rule = ({ page, bot }, game) =>
  game &&
  show(() => import('../features/table/NewTablePage.svelte'), {
    game,
    withBots: page === 'bots',
    bot,
  });

const RULES: Record<PageName, Rule> = {
  bots: newTable,
  friends: newTable,
  screen: room,
  sheets: room,
  results: room,
  class: () => show(() => import('../features/meetup/NewMeetupPage.svelte'), {}),
  mine: () => show(() => import('../features/my-tables/MyTablesPage.svelte'), {}),
  lesson: (_, game) => game && show(() => import('../features/lesson/LessonPage.svelte'), { game }),
  rules: (_, game) => game && show(() => import('../features/lesson/RulesPage.svelte'), { game }),
  album: ({ topic }, game) => game && GAMES[game].album && show(GAMES[game].album.pages, { topic }),
  puzzles: (_, game = HOME_GAME) =>
    show(() => import('../features/puzzles/PuzzleList.svelte'), { game }),
  puzzle({ n }, game) {
    if (n === 'today')
      return show(() => import('../features/puzzles/TodaysPuzzlePage.svelte'), {
        game: game ?? HOME_GAME,
      });
    const number = numberIn(n) ?? 0;
    return game && show(() => import('../features/puzzles/PuzzlePage.svelte'), { game, number });
  },
  progress: (_, game = HOME_GAME) =>
    show(() => import('../features/progress/ProgressPage.svelte'), { game }),
  box: ({ tool }, game = HOME_GAME) =>
    GAMES[game].boxTools &&
    show(() => import('../features/score-pad/ScorePadPage.svelte'), { game, tool }),
  replay,
  review(query, game) {
    const [source, seat] = [sourceOf(query), numberIn(query.seat)];
    if (!source) return replay(query, game);
    return show(() => import('../features/review/ReviewPage.svelte'), { source, seat });
  },
  retry(query) {
    const source = sourceOf(query);
    const place = { seat: numberIn(query.seat) ?? 0, move: numberIn(query.at) ?? 0 };
    return (
      source && show(() => import('../features/review/SecondTryPage.svelte'), { source, ...place })
    );
  },
};

export function routeTo(query: Query): Route {
  const game = Object.hasOwn(GAMES, query.game) ? query.game : undefined;
  const rule = Object.hasOwn(RULES, query.page) ? RULES[query.page as PageName] : room;
  return rule(query, game) || show(() => import('../features/home/HomePage.svelte'), {});
}
