import type { Component } from 'svelte';
import type { DintaoGuide, DintaoView } from '../../base/protocol';
import type { GameUi } from '../../stage/game-ui';
import Backdrop from './art/Backdrop.svelte';
import CardBack from './art/CardBack.svelte';
import Cover from './art/Cover.svelte';
import Board from './Board.svelte';
import Slide from './culture/Slide.svelte';
import { linkTo } from './culture/topics';
import TroupePicture from './culture/TroupePicture.svelte';
import Face from './Face.svelte';
import { lessonArgs, statusOf } from './facts';
import { partsOf } from './parts';
import Prize from './Prize.svelte';
import { CHAPTERS } from './recap';
import { FINALE_MS, soundOf } from './rhythms';
import Rules from './Rules.svelte';
import Formable from './score-pad/Formable.svelte';
import ScorePad from './score-pad/ScorePad.svelte';
import './theme.css';

export const dintao: GameUi = {
  Board,
  Face,
  Back: CardBack as Component,
  Backdrop,
  Cover,
  Prize,
  Rules,
  partsOf,
  puzzleGuide: (guide) => ({ ...(guide as DintaoGuide), troupes: {} }),
  statusOf,
  lessonArgs,
  chapters: CHAPTERS,
  soundOf,
  finaleMs: FINALE_MS,
  album: {
    pages: () => import('./culture/Culture.svelte'),
    earned: (view, seat) => (view as DintaoView).villages[seat].troupes.map(({ name }) => name),
  },
  boxTools: {
    score: { Tool: ScorePad, blankRows: (players) => Array(players).fill([]), hasPlayers: true },
    formable: { Tool: Formable, blankRows: () => [[], []], hasPlayers: false },
  },
  teaching: { Topic: Slide, Picture: TroupePicture, plan: linkTo('plan') },
};
