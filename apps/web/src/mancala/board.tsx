import { logBefore, plainText } from '@parlor/boards/common';
import { useAnimation } from '@parlor/boards/hooks';
import {
  actionOf,
  detailsOf,
  forcedHole,
  playableHoles,
  POWER_UP_EFFECTS,
  previewOf,
  restingScene,
  type Scene,
  scenesOf,
  seatToResign,
  toggledPowerUps,
} from '@parlor/boards/mancala';
import { capitalised, counted, type Seat } from '@parlor/core';
import {
  ARCADE_TITLES,
  declarable,
  type MancalaTypes,
  POWER_UPS,
  type PowerUp,
  SIDES,
} from '@parlor/core/mancala';
import { mancalaCommentary } from '@parlor/observers/mancala';
import { type ReactNode, useMemo } from 'react';
import { Button, Chip, Dock, Stage, useReducedMotion } from '../parts/index.ts';
import {
  Actions,
  type BoardProps,
  CoachCard,
  Screen,
  SeatCard,
  seatNote,
  type Table,
  usePick,
  useShortcuts,
} from '../table/index.ts';
import { Wood } from './wood.tsx';

type MancalaTable = Table<MancalaTypes>;

/** The picture that is due of the move being sown. Under reduced motion that is its last, with its path marked. */
function useSowing(table: MancalaTable): Scene | undefined {
  const { showing } = table;
  const still = useReducedMotion();
  const scenes = useMemo(() => (showing ? scenesOf(showing.before, showing.events) : []), [showing]);
  const due = useAnimation(table, still ? 1 : scenes.length);
  return due === undefined ? undefined : scenes.at(still ? -1 : due);
}

function Seats({
  table,
  scene,
  near,
  className,
}: {
  readonly table: MancalaTable;
  readonly scene: Scene;
  readonly near: Seat;
  readonly className: string;
}): ReactNode {
  const { mode, powerUps } = table.view;
  const note = (seat: Seat): string | undefined =>
    mode === 'arcade' && !table.seats[seat].mine ? counted(powerUps[seat].length, 'power-up') : undefined;
  const sowing = table.showing?.seat;
  return (
    <div className={`row seats ${className}`}>
      {[near, 1 - near].map((seat) => (
        <SeatCard
          key={seat}
          seat={seat}
          score={scene.points[seat]}
          note={
            note(seat) ??
            (seat === sowing ? 'sowing' : seatNote({ ...table, actor: sowing ?? table.actor }, seat))
          }
        />
      ))}
    </div>
  );
}

interface PowerUpsProps {
  readonly table: MancalaTable;
  readonly seat: Seat;
  readonly declared: readonly PowerUp[];
  readonly onToggle: (powerUp: PowerUp) => void;
}

function PowerUps({ table: { view, question }, seat, declared, onToggle }: PowerUpsProps): ReactNode {
  const inForce = view.toMove === SIDES[seat] ? view.inForce : [];
  return (
    <div className="row power-ups" role="group" aria-label="Power-ups">
      {POWER_UPS.map((powerUp) => {
        const on = declared.includes(powerUp) || inForce.includes(powerUp);
        return (
          <Chip
            key={powerUp}
            className="grow"
            title={capitalised(POWER_UP_EFFECTS[powerUp])}
            pressed={on}
            disabled={!question || !declarable(view).includes(powerUp)}
            onClick={() => onToggle(powerUp)}
          >
            {on || view.powerUps[seat].includes(powerUp) ? (
              <b>{ARCADE_TITLES[powerUp]}</b>
            ) : (
              <s>{ARCADE_TITLES[powerUp]}</s>
            )}
          </Chip>
        );
      })}
    </div>
  );
}

export function Board({ table }: BoardProps<MancalaTypes>): ReactNode {
  const { view, seats, showing, question, suggested, step, play } = table;
  const near = seats[1].mine && !seats[0].mine ? 1 : 0;
  const sowing = useSowing(table);
  const [own, change] = usePick<{ hole: number; powerUps: readonly PowerUp[] }>(table);
  const holes = question ? playableHoles(view) : [];
  const hole = question && (own.hole ?? suggested?.hole ?? forcedHole(view));
  const powerUps = own.powerUps ?? suggested?.powerUps ?? [];
  const action = hole === undefined ? undefined : actionOf(hole, powerUps);
  const preview = question && action && previewOf(view, question.seat, action);
  const scene = sowing ?? preview ?? restingScene(view, []);
  const toggle = (powerUp: PowerUp): void => change({ powerUps: toggledPowerUps(view, powerUps, powerUp) });
  useShortcuts({
    ...Object.fromEntries(holes.map((each) => [each, () => change({ hole: each })])),
    ...(question && { c: () => toggle('continue-turn'), d: () => toggle('double-points') }),
  });

  const loser = seatToResign(table, table.held);
  const stones = preview?.source === undefined ? 0 : preview.stones[preview.source];
  // Under reduced motion no banner is shown, so the caption tells what it would.
  const missed = useReducedMotion() ? sowing?.reminder : undefined;
  const caption = missed ? `${missed.title}: ${missed.text}` : sowing && plainText(sowing.caption);
  return (
    <Screen
      className="mancala"
      note={detailsOf(showing?.before ?? view, table.terms.settings).join(' · ')}
      log={logBefore(table, showing?.events ?? [], mancalaCommentary)}
    >
      <Stage>
        <Seats table={table} scene={scene} near={near} className="narrow" />
        <Wood
          key={question ? step : 'watched'}
          table={table}
          scene={scene}
          near={near}
          holes={holes}
          onPick={(picked) => change({ hole: picked })}
        />
      </Stage>
      <Dock>
        <Seats table={table} scene={scene} near={near} className="wide" />
        <div className="col move">
          <CoachCard />
          {view.mode === 'arcade' && table.mode === 'play' && !table.outcome && (
            <PowerUps
              table={table}
              seat={seats[1 - near].mine ? (table.actor ?? near) : near}
              declared={powerUps}
              onToggle={toggle}
            />
          )}
          <Actions caption={caption}>
            {loser !== undefined && (
              <Button
                note={seats[loser].mine ? 'cannot be won' : 'you have won'}
                onClick={() => table.send({ type: 'resign', seat: loser })}
              >
                End the game
              </Button>
            )}
            {preview && action ? (
              <Button
                key={step}
                primary
                note={capitalised(plainText(preview.outlook))}
                onClick={() => play(action)}
              >
                {stones === 1 ? 'Sow this stone' : `Sow these ${stones} stones`}
              </Button>
            ) : (
              <Button disabled>Pick a hole to sow</Button>
            )}
          </Actions>
        </div>
      </Dock>
    </Screen>
  );
}
