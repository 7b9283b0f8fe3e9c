// One round of Liar's Dice: a game with secrets. Try: parlor play liars-dice.js
const FACES = [1, 2, 3, 4, 5, 6];

const throwCup = (count, chance) => Array.from({ length: count }, () => chance.die(6)).sort();
const countOf = (face, dice) => dice.filter((die) => die === face).length;
const beats = (bid, last) => bid.count > last.count || (bid.count === last.count && bid.face > last.face);

export default {
  name: 'liars-dice',
  seats: [2, 4],
  settings: { dice: { default: 3, min: 1, max: 5, help: 'Dice in each cup' } },
  rules: `Bid on the dice under all cups, though you see only your own.

    A bid says that all cups together hold at least so many dice of one face. Bid more dice, or as many of a
    higher face, or call the last bid a lie. Then the cups are lifted, and whoever was right wins.`,

  setup: ({ seats, settings }, chance) => ({
    cups: Array.from({ length: seats }, () => throwCup(settings.dice, chance)),
    dice: settings.dice,
    seat: 0,
    bid: null,
    winner: null,
  }),
  actor: (state) => (state.winner === null ? state.seat : undefined),
  choices({ cups, dice, bid }) {
    const counts = Array.from({ length: cups.length * dice }, (_, index) => index + 1);
    const bids = counts.flatMap((count) => FACES.map((face) => ({ count, face })));
    return bid === null ? bids : ['liar', ...bids.filter((higher) => beats(higher, bid))];
  },
  apply(state, action) {
    const { cups, seat, bid } = state;
    if (action !== 'liar') return { ...state, bid: { ...action, seat }, seat: (seat + 1) % cups.length };
    return { ...state, winner: countOf(bid.face, cups.flat()) >= bid.count ? bid.seat : seat };
  },
  scores: (state) => state.cups.map((_, seat) => (seat === state.winner ? 1 : 0)),

  // A seat sees its own cup, and at the end everyone sees all.
  view: (state, seat) => ({
    ...state,
    cups: state.cups.map((cup, owner) => (owner === seat || state.winner !== null ? cup : null)),
  }),
  // The way back, for the search bot: throw the cups that the view leaves out.
  sample: (view, chance) => ({ ...view, cups: view.cups.map((cup) => cup ?? throwCup(view.dice, chance)) }),

  label: (action) => (action === 'liar' ? 'liar!' : `${action.count} × ${action.face}`),
  show: ({ cups, dice, bid }) =>
    [
      ...cups.map((cup, seat) => `${'ABCD'[seat]}  [${(cup ?? Array(dice).fill('?')).join('] [')}]`),
      '',
      bid === null ? 'No bid yet' : `${'ABCD'[bid.seat]} bids at least ${bid.count} × ${bid.face}`,
    ].join('\n'),

  bots: {
    // Believes that a sixth of the hidden dice show any one face.
    counter(view, choices) {
      const seen = view.cups[view.seat];
      const hidden = (view.cups.length - 1) * view.dice;
      const margin = ({ count, face }) => countOf(face, seen) + hidden / 6 - count;
      const worth = (action) => (action === 'liar' ? -margin(view.bid) - 1 : margin(action));
      return choices.reduce((best, action) => (worth(action) > worth(best) ? action : best));
    },
  },
};
