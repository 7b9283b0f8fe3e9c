import { shortCount } from '@parlor/boards/risk';
import { clamp, diceInWords, hedgedPercent, range, type Seat } from '@parlor/core';
import {
  armiesInWords,
  battleOdds,
  blitzOdds,
  type Holding,
  mostAttackDice,
  mostDefendDice,
  throwOdds,
} from '@parlor/core/risk';
import { type ReactNode, useState } from 'react';
import { Button, Chip, classes, Die, Icon, seatClass, Sheet } from '../../parts/index.ts';
import { Actions } from '../../table/index.ts';
import type { Tally } from '../use-observers.ts';
import { Amount, RouteList, type RouteProps, Side } from './controls.tsx';

function Dice({
  seat,
  faces,
  lost,
}: {
  readonly seat: Seat;
  readonly faces: readonly number[];
  readonly lost: (index: number) => boolean;
}): ReactNode {
  return (
    <div className={classes('row thrown', seatClass(seat))}>
      {faces.map((face, index) => (
        <Die key={index} face={face} className={classes(lost(index) && 'lost')} />
      ))}
    </div>
  );
}

function lossesInWords({ throws, attackerLost, defenderLost }: Tally): string {
  if (throws > 1) return `Losses ${attackerLost} : ${defenderLost} in ${throws} throws`;
  if (attackerLost === defenderLost) return 'Each lost one';
  return attackerLost > 0 ? `Attacker lost ${attackerLost}` : `Defender lost ${defenderLost}`;
}

/** The latest throw. A die that lost, or had no die against it, is pale. */
export function Throw({ tally }: { readonly tally: Tally }): ReactNode {
  const { seat, defender, attackDice, defendDice } = tally.last;
  const wins = (index: number): boolean => attackDice[index] > defendDice[index];
  return (
    <div className="throw">
      <Dice seat={seat} faces={attackDice} lost={(index) => !wins(index)} />
      <small>{lossesInWords(tally)}</small>
      <Dice seat={defender} faces={defendDice} lost={(index) => wins(index) || index >= attackDice.length} />
    </div>
  );
}

function Odds({
  attackers,
  defenders,
  more,
}: {
  readonly attackers: number;
  readonly defenders: number;
  readonly more?: boolean;
}): ReactNode {
  const { conquer, exact } = battleOdds(attackers, defenders);
  return (
    <>
      <span className={classes('big', conquer >= 0.6 && 'good', conquer < 0.4 && 'bad')}>
        {hedgedPercent(conquer)}
      </span>{' '}
      <small className="row">
        {exact ? 'to conquer' : 'estimated'} {more && <Icon name="next" />}
      </small>
    </>
  );
}

function outlookOf(from: Holding, to: Holding, floor: number): string {
  const { survivors } = blitzOdds(from.armies, floor, to.armies);
  return survivors === undefined ? 'Almost no hope' : `A win leaves you about ${shortCount(survivors)}`;
}

interface BattleProps {
  readonly from: Holding;
  readonly to: Holding;
  readonly tally: Tally | undefined;
  /** The attacker's controls, which take the place of what others see. */
  readonly controls?: {
    readonly from: ReactNode;
    readonly to: ReactNode;
    readonly odds: ReactNode;
    readonly outlook: string;
  };
}

export function Battle({ from, to, tally, controls }: BattleProps): ReactNode {
  // Under the odds of one battle, the dice of another would mislead.
  const fought = tally?.last.from === from.name && tally.last.to === to.name ? tally : undefined;
  return (
    <section className="card decision versus tight" aria-label="Battle">
      <Side holding={from}>{controls?.from}</Side>
      {controls?.odds ?? (
        <p className="odds">
          {from.owner === to.owner ? (
            <b className="good">Conquered</b>
          ) : (
            <Odds attackers={from.armies - 1} defenders={to.armies} />
          )}
        </p>
      )}
      <Side holding={to} far>
        {controls?.to}
      </Side>
      {fought ? (
        <Throw key={fought.throws} tally={fought} />
      ) : (
        <small className="throw mid">{controls?.outlook ?? 'The dice have yet to be thrown'}</small>
      )}
    </section>
  );
}

interface AttackButtonsProps {
  readonly dice: number;
  readonly floor: number;
  readonly onEnd?: () => void;
  readonly onBlitz?: () => void;
  readonly onThrow?: () => void;
}

export function AttackButtons({ dice, floor, onEnd, onBlitz, onThrow }: AttackButtonsProps): ReactNode {
  return (
    <>
      <Button onClick={onEnd}>End attack</Button>
      <Button note={floor > 1 ? `keep ${floor}` : 'to the end'} onClick={onBlitz}>
        Blitz
      </Button>
      <Button primary onClick={onThrow}>
        Throw {diceInWords(dice)}
      </Button>
    </>
  );
}

export function Attack(route: RouteProps): ReactNode {
  const { table, view, intent, change } = route.move;
  const [from, to] = [view.territories[route.source], view.territories[route.target]];
  const [planning, setPlanning] = useState(false);
  const [fewer, setFewer] = useState<number>();
  const floor = clamp(intent.amount, 1, from.armies - 1);
  const most = mostAttackDice(from.armies);
  const dice = Math.min(most, fewer ?? (table.suggested?.type === 'attack' ? table.suggested.dice : most));
  const names = { from: from.name, to: to.name };
  const odds = (
    <button type="button" className="odds" aria-haspopup="dialog" onClick={() => setPlanning(true)}>
      <Odds attackers={from.armies - floor} defenders={to.armies} more />
    </button>
  );
  const controls = {
    from: <RouteList {...route} end="From" />,
    to: <RouteList {...route} end="To" />,
    odds,
    outlook: outlookOf(from, to, floor),
  };
  return (
    <>
      <Battle from={from} to={to} tally={route.tally} controls={controls} />
      <Actions>
        <AttackButtons
          dice={dice}
          floor={floor}
          onEnd={() => table.play({ type: 'end-attack' })}
          onBlitz={() => table.order({ type: 'blitz', ...names, floor })}
          onThrow={() => table.play({ type: 'attack', ...names, dice })}
        />
      </Actions>
      {planning && (
        <Sheet title={`${from.name} attacks ${to.name}`} onClose={() => setPlanning(false)}>
          <h2>One throw</h2>
          <div className="row">
            {range(most).map((index) => (
              <Chip
                key={index}
                className="grow"
                pressed={dice === index + 1}
                onClick={() => setFewer(index + 1 < most ? index + 1 : undefined)}
              >
                {diceInWords(index + 1)}
              </Chip>
            ))}
          </div>
          <ul>
            {throwOdds(dice, mostDefendDice(to.armies)).map(({ attackerLoses, defenderLoses, chance }) => (
              <li key={attackerLoses} className="row">
                <span className="grow">
                  You lose {attackerLoses}, the defender {defenderLoses}
                </span>
                <b>{hedgedPercent(chance)}</b>
              </li>
            ))}
          </ul>
          <h2>Blitz</h2>
          <p className="row">
            <span className="grow">Keep {armiesInWords(floor)} at home</span>
            <b>{hedgedPercent(battleOdds(from.armies - floor, to.armies).conquer)} to conquer</b>
          </p>
          <Amount
            label="Armies to keep at home"
            value={floor}
            range={[1, from.armies - 1]}
            onChange={(amount) => change({ amount })}
          />
        </Sheet>
      )}
    </>
  );
}

export function Defend({ move, source, target, tally }: RouteProps): ReactNode {
  const { table, view, options, intent } = move;
  const always = (): void => table.send({ type: 'prefer', seat: options.seat, askToDefend: false });
  return (
    <>
      <Battle from={view.territories[source]} to={view.territories[target]} tally={tally} />
      <Actions>
        <Button note="don't ask" onClick={always}>
          The most
        </Button>
        {range(options.range[1]).map((index) => (
          <Button
            key={index}
            primary={index + 1 === intent.amount}
            note={index + 1 === intent.amount ? `against ${diceInWords(view.battle?.dice ?? 0)}` : undefined}
            onClick={() => table.play({ type: 'defend', dice: index + 1 })}
          >
            Throw {diceInWords(index + 1)}
          </Button>
        ))}
      </Actions>
    </>
  );
}
