import { type Option, verdictOn } from '@parlor/ai';
import { coachOf, type GameDefinition } from '@parlor/arena';
import { adviceFor, certainty, type CoachingDependencies, signed } from '@parlor/arena/coaching';
import type { Match } from '@parlor/core';
import { type ReactNode, useCallback, useLayoutEffect } from 'react';
import { COLOURS, type Line, muted, strong } from '../canvas/index.ts';
import { bind, KEYS, useLayer } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { COACH_WIDTH, reasonLines } from './hint.tsx';
import { COACH_KEYS } from './keys.ts';
import { KEPT_NOTE, useCoaching } from './use-coaching.ts';

interface TutorProps {
  readonly game: GameDefinition;
  readonly match: Match;
  /** The legal action that the person has chosen. */
  readonly action: unknown;
  readonly onPlay: (action: unknown) => void;
  readonly onWarn: () => void;
  readonly onClose: () => void;
}

/** Keeps keys from the board for the moment that a check takes, without showing anything. */
function Unseen({ onClose }: { readonly onClose: () => void }): ReactNode {
  useLayer('notice', () => undefined, { keys: [bind(KEYS.back, '', onClose)] });
  return null;
}

/** Lets a move through, unless it is a blunder. */
export function Tutor({ game, match, action, onPlay, onWarn, onClose }: TutorProps): ReactNode {
  const { scale } = coachOf(game);
  const {
    value: advice,
    progress,
    problem,
  } = useCoaching(
    useCallback(
      (dependencies: CoachingDependencies) => adviceFor(game, match, dependencies, action),
      [game, match, action],
    ),
  );
  const verdict = advice && verdictOn(action, advice, scale);
  const blunder = verdict?.grade === 'blunder';
  const judged = verdict !== undefined || problem !== undefined;
  useLayoutEffect(() => {
    if (blunder) onWarn();
    else if (judged) onPlay(action);
  }, [blunder, judged, action, onPlay, onWarn]);

  const takeBack = bind(KEYS.back, 'take it back', onClose);
  if (!blunder) {
    return progress ? (
      <Dialog
        level="notice"
        low
        title="The tutor"
        width={COACH_WIDTH}
        lines={[...progress, KEPT_NOTE]}
        keys={[takeBack, bind(KEYS.confirm, 'play it unchecked', () => onPlay(action))]}
      />
    ) : (
      <Unseen onClose={onClose} />
    );
  }
  const about = (heading: string, option: Option<unknown>): Line[] => [
    [muted(heading), strong(option.label), `  ${scale.show(option.value)}`],
    ...reasonLines(option),
  ];
  const lines = [
    [
      strong(signed(-verdict.cost, scale), COLOURS.bad),
      ` to your ${scale.name}`,
      muted(` (${certainty(verdict.exact)})`),
    ],
    ...about('Yours:  ', verdict.played),
    ...about('Better: ', verdict.best),
  ];
  const keys = [
    takeBack,
    bind(COACH_KEYS.better, 'play the better move', () => onPlay(verdict.best.action)),
    bind(KEYS.confirm, 'play mine anyway', () => onPlay(action)),
  ];
  return (
    <Dialog
      level="notice"
      low
      title="That would be a blunder"
      width={COACH_WIDTH}
      lines={lines}
      keys={keys}
    />
  );
}
