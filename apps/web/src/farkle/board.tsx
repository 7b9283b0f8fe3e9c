import { logBefore } from '@parlor/boards/common';
import {
  atStake,
  bankOffer,
  detailsOf,
  frameAt,
  framesOf,
  riskInWords,
  throwOffer,
} from '@parlor/boards/farkle';
import { useAnimation, useObserved } from '@parlor/boards/hooks';
import { diceInWords, range } from '@parlor/core';
import { DICE, type FarkleSettings, type FarkleTypes, mayBank, scoringCard } from '@parlor/core/farkle';
import { farkleCommentary, farkleScenes, type Scene } from '@parlor/observers/farkle';
import { type ReactNode, useMemo } from 'react';
import { Button, Chip, classes, Dock, Stage } from '../parts/index.ts';
import { Actions, type BoardProps, CoachCard, LogCard, Screen, type Table } from '../table/index.ts';
import { Felt } from './felt.tsx';
import { Race } from './race.tsx';
import { type Course, type Decision, useDecision } from './use-decision.ts';

interface DecisionProps {
  readonly decision: Decision;
  readonly settings: FarkleSettings;
}

/** For each number of dice, the keep that scores most. The others can be picked die by die. */
function Ways({ decision: { keeps, keep, pick }, settings }: DecisionProps): ReactNode {
  const ways = keeps.filter((way) => way === keeps.find(({ dice }) => dice.length === way.dice.length));
  return (
    <div className={classes('ways', ways.length > 3 && 'many')} role="group" aria-label="Ways to keep">
      {ways.map((way) => (
        <Chip key={way.dice.length} pressed={way === keep} title={way.reading} onClick={() => pick(way)}>
          <b>+{way.points}</b>{' '}
          <small>
            <span>{way.diceLeft} left</span> <span>{riskInWords(way.diceLeft, settings)} risk</span>
          </small>
        </Chip>
      ))}
    </div>
  );
}

function Risks({ dice, settings }: { readonly dice: number; readonly settings: FarkleSettings }): ReactNode {
  return (
    <ul className="ways risks" aria-label="The risk of a farkle">
      {range(DICE).map((index) => (
        <li key={index} className={classes(DICE - index === dice && 'now')}>
          <small>{diceInWords(DICE - index)}</small> <b>{riskInWords(DICE - index, settings)}</b>
        </li>
      ))}
    </ul>
  );
}

function Moves({ decision: { view, keep, course, move }, settings }: DecisionProps): ReactNode {
  if (keep === undefined) return <Button disabled>Pick the dice to keep</Button>;
  const button = (then: Course): ReactNode => {
    const { label, note, makes } =
      then === 'roll' ? throwOffer(keep.diceLeft, settings) : bankOffer(view, keep, settings);
    return (
      <Button
        primary={then === course}
        className={classes(course === undefined && 'open')}
        disabled={then === 'bank' && !mayBank(view, keep, settings)}
        note={makes === undefined ? note : `makes ${makes}`}
        onClick={() => move(then)}
      >
        {label}
      </Button>
    );
  };
  return (
    <>
      {button('roll')}
      {button('bank')}
    </>
  );
}

export function Scoring({ settings }: { readonly settings: FarkleSettings }): ReactNode {
  return (
    <section className="card col scoring wide">
      <h2>Scoring</h2>
      <ul>
        {scoringCard(settings).map(([dice, worth]) => (
          <li key={dice} className="row">
            <span className="grow muted">{dice}</span> {worth}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function noteOf(scene: Scene, table: Table<FarkleTypes>): string {
  const goal =
    scene.toBeat === undefined ? `first to ${table.terms.settings.target}` : `${scene.toBeat} to beat`;
  return detailsOf(scene, table).toSpliced(1, 0, goal).join(' · ');
}

export function Board({ table, tools }: BoardProps<FarkleTypes> & { readonly tools?: ReactNode }): ReactNode {
  const { feed, showing, terms, seats } = table;
  const { settings } = terms;
  const scenes = useObserved(useMemo(() => farkleScenes(feed), [feed])) ?? [];
  const frames = showing ? framesOf(scenes, seats[showing.seat].mine && !seats[showing.seat].bot) : [];
  const frame = frameAt(scenes, frames, useAnimation(table, frames.length));
  const decision = useDecision(table);
  if (frame === undefined) return null;

  const { scene } = frame;
  return (
    <Screen
      className="farkle"
      note={noteOf(scene, table)}
      tools={tools}
      log={logBefore(table, frame.toCome, farkleCommentary)}
    >
      <Stage>
        <Race table={table} scene={scene} stake={atStake(scene, decision?.keep)} />
        <Felt table={table} frame={frame} decision={decision} />
      </Stage>
      <Dock>
        <Scoring settings={settings} />
        <LogCard />
        <CoachCard />
        {decision ? (
          <Ways key={table.step} decision={decision} settings={settings} />
        ) : table.outcome && !showing ? null : (
          <Risks dice={scene.roll.length} settings={settings} />
        )}
        <Actions>{decision && <Moves key={table.step} decision={decision} settings={settings} />}</Actions>
      </Dock>
    </Screen>
  );
}
