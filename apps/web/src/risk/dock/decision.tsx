import { holdingNamed, type RiskTypes } from '@parlor/core/risk';
import type { ReactNode } from 'react';
import { Button, Token } from '../../parts/index.ts';
import { Actions, type BoardProps } from '../../table/index.ts';
import { isOwnThrow, type Move } from '../use-move.ts';
import type { Views } from '../use-observers.ts';
import { Attack, AttackButtons, Battle, Defend } from './battle.tsx';
import { Exchange } from './cards.tsx';
import { Naming, Opening, Reinforce } from './placing.tsx';
import { ChooseSource, Fortify, MoveIn } from './sending.tsx';

interface DecisionProps extends BoardProps<RiskTypes> {
  readonly move: Move | undefined;
  readonly views: Views;
}

/** The observers' phase view: the battle that is being fought, or else the phase's story. */
function Watching({ table, views }: Omit<DecisionProps, 'move'>): ReactNode {
  const { view, terms } = table;
  const { seat, header, lines, phase } = views.phase;
  const ordered = table.held.find((held) => held.ordered);
  const battle = phase === 'attack' ? view.battle : null;
  return (
    <>
      {battle ? (
        <Battle
          from={holdingNamed(view, terms.board, battle.from)}
          to={holdingNamed(view, terms.board, battle.to)}
          tally={views.tally}
        />
      ) : (
        <section className="card decision story tight" aria-label="Phase">
          <p className="row">
            {seat !== null && <Token seat={seat} />}
            <b className="clip">{header}</b>
          </p>
          {(lines.length > 0 ? lines : table.log.map(({ text }) => text)).slice(-3).map((line, index) => (
            <small key={index} className="clip">
              {line}
            </small>
          ))}
        </section>
      )}
      <Actions
        paused={!ordered && isOwnThrow(table)}
        meanwhile={
          ordered && (
            <Button className="stop" onClick={() => table.send({ type: 'cancel-order', seat: ordered.seat })}>
              Stop
            </Button>
          )
        }
      >
        <AttackButtons dice={battle?.dice ?? 1} floor={1} />
      </Actions>
    </>
  );
}

/** The dock: a card for what is being decided, and the buttons that play it. */
export function Decision({ table, move, views }: DecisionProps): ReactNode {
  if (move === undefined) return <Watching table={table} views={views} />;
  const { step, source, cursor } = move.intent;
  if (step === 'claim' || step === 'capital') return <Naming move={move} type={step} />;
  if (step === 'opening') return <Opening move={move} />;
  if (step === 'exchange') return <Exchange move={move} />;
  if (step === 'place') return <Reinforce move={move} />;
  // By its key, the focus does not stay on "End attack" as that turns into "End move".
  if (source === undefined || cursor === undefined)
    return <ChooseSource key={table.view.phase} move={move} />;
  const route = { move, source, target: cursor, tally: views.tally };
  if (step === 'defend') return <Defend {...route} />;
  if (step === 'move-in') return <MoveIn {...route} />;
  return table.view.phase === 'attack' ? <Attack {...route} /> : <Fortify {...route} />;
}
