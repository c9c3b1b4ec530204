// Which words a tap on the table would add to the move. The guide says how the move names each
// card, and the draft says whether that is legal.
import { paragraph, t } from '../../base/i18n/language.svelte';
import type { CardSource, DintaoGuide, DintaoView, Message } from '../../base/protocol';
import { type Copy, countOf, withoutOne } from '../../stage/copies';
import type { Draft } from '../../stage/draft.svelte';
import type { Target } from '../../stage/lift.svelte';
import { ownerOf, type StageContext, whyIdle } from '../../stage/scene';
import { aboutCard, cardsInTroupes, facts } from './facts';
import { cardsNamed } from './parts';

type Use = Pick<Target, 'words' | 'verb' | 'why' | 'pick'>;

/** These are made in secret, even from cards that everyone sees. */
const SECRET_CHOICES = ['give', 'discard'];

export class Taps {
  /** The copy last picked, so that of two identical cards it is the one that rises. */
  #picked = $state('');

  constructor(private readonly stage: StageContext) {}

  get view(): DintaoView {
    return this.stage.scene.view as DintaoView;
  }

  get #guide(): DintaoGuide | null {
    return this.stage.scene.guide as DintaoGuide | null;
  }

  card(place: string, copy: Copy): Target {
    const withSkill = !this.#isMyHand(place) || this.#guide?.brings_power;
    const about = aboutCard(copy.name, this.view.options, withSkill);
    const why = withSkill && this.#isMyHand(place) && this.#guide?.futile?.[copy.name];
    if (why) about.text = paragraph([t('dintao.futile', { why }), about.text]);
    const use = this.#useOf(place, copy);
    const open = !place.startsWith('hand') && !SECRET_CHOICES.includes(use.words?.[0] ?? '');
    return { id: copy.id, card: copy.name, open, ...about, ...use };
  }

  /** `words` is there if a skill or effect could name this seat next. */
  player(seat: number): Target {
    const { draft, sitters } = this.stage.scene;
    const village = this.view.villages[seat];
    const counts = {
      hand: village.hand.size,
      score: this.view.scores[seat],
      parading: cardsInTroupes(village),
      call: facts(this.view.options).cards_to_call,
    };
    return {
      id: `seat ${seat}`,
      open: true,
      title: sitters[seat].name,
      text: t('dintao.about.player', counts),
      words: draft && namesSeats(draft) ? [...wordsSoFar(draft, 'use'), String(seat)] : undefined,
      verb: t('dintao.verb.choose'),
    };
  }

  isSelected(place: string, copy: Copy, pile: Copy[]): boolean {
    const twins = pile.filter(({ name }) => name === copy.name).map(({ id }) => id);
    twins.sort((a, b) => Number(b === this.#picked) - Number(a === this.#picked));
    const words = this.stage.scene.draft?.words ?? this.view.answer?.split(' ') ?? [];
    const source = this.#sourceAt(place);
    return !!source && twins.indexOf(copy.id) < countOf(cardsNamed(words, source), copy.name);
  }

  #isMyHand(place: string): boolean {
    return place === `hand:${this.view.seat}`;
  }

  #sourceAt(place: string): CardSource | undefined {
    return this.#guide?.sources.find((source) => source.place === place);
  }

  #useOf(place: string, copy: Copy): Use {
    const { draft } = this.stage.scene;
    if (!draft) return this.#isMyHand(place) ? { why: whyIdle(this.stage.scene) } : {};
    const source = this.#sourceAt(place);
    const soFar = source ? wordsSoFar(draft, source.verb) : [];
    if (source && soFar.length >= source.first) {
      const spelling = source.cards[copy.name];
      if (source.several) return this.#pick(draft, soFar.slice(0, source.first), copy, spelling[0]);
      const start = this.#isMyHand(place) ? [source.verb] : soFar;
      return { words: [...start, ...spelling], verb: t(this.#labelOf(source)) };
    }
    // The server says why it cannot be played.
    if (this.#isMyHand(place)) return { words: ['play', copy.name], verb: t('dintao.verb.play') };
    const mine = ownerOf(place) === this.view.seat;
    return { why: { code: `dintao.idle.${mine ? 'mine' : place.split(':')[0]}`, open: true } };
  }

  #labelOf({ verb, place }: CardSource): string {
    if (verb === 'give') return `dintao.verb.${this.view.phase}`;
    return this.#isMyHand(place) ? 'dintao.verb.play' : 'dintao.verb.choose';
  }

  /** One of several cards. With the move already whole, it takes the place of one that it can. */
  #pick(draft: Draft, start: string[], copy: Copy, word: string): Use {
    const chosen = draft.words.slice(start.length);
    const pick = async (selected: boolean): Promise<Message | null> => {
      this.#picked = selected ? '' : copy.id;
      if (selected) {
        await draft.hold([...start, ...withoutOne(chosen, word)]);
        return null;
      }
      const kept = draft.isWhole() ? chosen.map((out) => withoutOne(chosen, out)) : [chosen];
      for (const others of kept) {
        const words = [...start, ...others, word];
        if (await draft.explore(words)) continue;
        await draft.hold(words);
        return null;
      }
      return draft.explore([...start, ...(draft.isWhole() ? [] : chosen), word]);
    };
    return { words: [...start, ...chosen, word], pick };
  }
}

/** A move with this verb goes on from the draft's words, or starts afresh. */
const wordsSoFar = (draft: Draft, verb: string) => (draft.words[0] === verb ? draft.words : [verb]);

const namesSeats = (draft: Draft) =>
  draft.next(wordsSoFar(draft, 'use')).some((word) => /^\d$/.test(word));
