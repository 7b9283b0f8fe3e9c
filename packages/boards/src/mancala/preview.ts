import { counted, type Seat, sum } from '@parlor/core';
import {
  choicesAt,
  declarable,
  makeMove,
  type MancalaAction,
  type MancalaEvent,
  type MancalaView,
  outlookOf,
  type Place,
  type PowerUp,
  SIDES,
} from '@parlor/core/mancala';
import { type Caption, toned } from '../common/index.ts';
import { pitOf, restingScene, type Scene, stonesByPit } from './scene.ts';

export const playableHoles = (view: MancalaView): number[] =>
  choicesAt(view).flatMap(({ action }) => (action.powerUps ? [] : action.hole));

/** Where the first arrow takes the cursor: a free move if there is one, the richest first, then the nearest to the store. */
export function likelyHole(view: MancalaView, seat: Seat): number {
  const merit = (hole: number): number[] => {
    const { freeMove, points } = makeMove(view, { hole });
    return [Number(freeMove), points[seat] - points[1 - seat]];
  };
  return playableHoles(view).reduce((best, hole) => {
    const [one, other] = [merit(hole), merit(best)];
    return (one[0] - other[0] || one[1] - other[1]) >= 0 ? hole : best;
  });
}

const placeInWords = ({ side, hole }: Place, seat: Seat): string =>
  `${side === SIDES[seat] ? 'your' : 'their'} ${hole === 'store' ? hole : `hole ${hole}`}`;

function sequel({ toMove, freeMove, points }: MancalaView, seat: Seat): Caption[number] {
  if (freeMove) return toned('good', 'move again');
  if (toMove !== null) return 'turn over';
  const [own, other] = [points[seat], points[1 - seat]];
  return toned(own > other ? 'good' : 'bad', `game over, ${own}:${other}`);
}

/** The hole that is picked when a decision opens: none, unless it is the only one. */
export function forcedHole(view: MancalaView): number | undefined {
  const holes = playableHoles(view);
  return holes.length === 1 ? holes[0] : undefined;
}

export const actionOf = (hole: number, powerUps: readonly PowerUp[]): MancalaAction =>
  powerUps.length > 0 ? { hole, powerUps } : { hole };

/** Declares a power-up, or takes it back. */
export const toggledPowerUps = (
  view: MancalaView,
  declared: readonly PowerUp[],
  powerUp: PowerUp,
): PowerUp[] => declarable(view).filter((held) => declared.includes(held) !== (held === powerUp));

/** A scene with the outlook of a move, apart from the name of its hole. */
export interface Preview extends Scene {
  readonly outlook: Caption;
}

/** What the move would do if its hole yields no special stone. */
export function previewOf(view: MancalaView, seat: Seat, action: MancalaAction): Preview {
  const events: MancalaEvent[] = [];
  makeMove(view, action, undefined, (event) => events.push(event));
  const { after, points: gain, captures } = outlookOf(view, action);
  const path = events.flatMap((event) => (event.type === 'sow' ? event.into : []));
  const last = path[path.length - 1];
  const relays = sum(events.map((event) => (event.type === 'move' ? event.relays : 0)));
  const facts = [
    relays > 0 && counted(relays, 'relay'),
    `ends in ${placeInWords(last, seat)}`,
    captures > 0 && `captures ${captures}`,
  ].filter(Boolean);
  const outlook = [
    `${facts.join(', ')} · `,
    toned(gain > 0 ? 'good' : 'muted', `+${gain}`),
    ' · ',
    sequel(after, seat),
  ];
  const scene = restingScene(view, [toned('accent', `Hole ${action.hole}`), ': ', ...outlook]);
  return {
    ...scene,
    outlook,
    source: pitOf(scene, { side: SIDES[seat], hole: action.hole }),
    trail: path.map((place) => pitOf(scene, place)),
    target: { pit: pitOf(scene, last), word: 'ends' },
    forecast: stonesByPit(after),
  };
}
