// A card game of Dintao's size: 88 cards, four hidden hands, a row, and about 100 moves.
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';

const CARDS = Array.from({ length: 88 }, (_, at) => `villager-${at % 46}`);
const SET = 3;

function take(pile, card) {
  const at = pile.indexOf(card);
  return at < 0 ? [] : pile.splice(at, 1);
}

export default {
  name: 'cards',
  setup({ ctx, random }) {
    const deck = random.Shuffle(CARDS);
    const villages = ctx.playOrder.map(() => ({ hand: deck.splice(0, 2), yard: [], sets: [] }));
    return { deck, row: deck.splice(0, 3), villages };
  },
  turn: {
    onBegin({ G, ctx }) {
      G.villages[ctx.currentPlayer].hand.push(...G.deck.splice(0, 1));
    },
  },
  moves: {
    play: {
      client: false,
      move({ G, playerID }, card) {
        const { hand, yard } = G.villages[playerID];
        if (!hand.includes(card)) return INVALID_MOVE;
        yard.push(...take(hand, card));
      },
    },
    end: {
      client: false,
      move({ G, playerID, events }) {
        const { yard, sets } = G.villages[playerID];
        if (yard.length >= SET) {
          sets.push([...yard.splice(0, SET), G.row.shift()]);
          G.row.push(...G.deck.splice(0, 1));
        }
        events.endTurn();
      },
    },
  },
  endIf: ({ G }) => (G.deck.length < 12 ? { sets: G.villages.map((v) => v.sets.length) } : false),
  playerView: ({ G, playerID }) => ({
    deck: G.deck.length,
    row: G.row,
    villages: G.villages.map((village, seat) =>
      String(seat) === playerID ? village : { ...village, hand: village.hand.length },
    ),
  }),
};
