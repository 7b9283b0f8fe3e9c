import { hasAllDice, jokerNews, paceOf, type Scene, throwInWords } from '@parlor/boards/yatzy';
import { bestBy, range, type Seat } from '@parlor/core';
import {
  type Box,
  boxTitle,
  gainOf,
  hasJokers,
  sheetKindOf,
  UPPER_BOXES,
  YAHTZEE_BONUS,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { bonusWayOf } from '@parlor/observers/yatzy';
import { type ReactNode, useState } from 'react';
import { classes, seatClass, Token, useWide } from '../parts/index.ts';
import { CaptionText, SeatCard, type Table, variables } from '../table/index.ts';

interface SheetsProps {
  readonly table: Table<YatzyTypes>;
  readonly scene: Scene;
  /** The boxes that the person here may fill. */
  readonly offered: readonly Box[];
  readonly picked: Box | undefined;
  readonly onPick: (box: Box) => void;
}

/** The sheet that the page is about: that of its one player, or else the mover's. */
function mainSeat({ seats }: Table<YatzyTypes>, { seat }: Scene): Seat {
  const own = range(seats.length).filter((other) => seats[other].mine);
  return own.length === 1 ? own[0] : (seat ?? 0);
}

/** A phone has room for two columns. The second is the mover's, the one that was tapped, or the best rival's. */
function phoneColumns(table: Table<YatzyTypes>, scene: Scene, tapped: Seat | undefined): Seat[] {
  const { sheets } = table.view;
  const main = mainSeat(table, scene);
  const rivals = range(sheets.length).filter((seat) => seat !== main);
  if (rivals.length < 2) return range(sheets.length);
  const wanted = [tapped, scene.seat].find((seat) => rivals.some((rival) => rival === seat));
  return [main, wanted ?? bestBy(rivals, (seat) => sheets[seat].total)];
}

function Row({
  table,
  scene,
  offered,
  picked,
  onPick,
  box,
  columns,
}: SheetsProps & { readonly box: Box; readonly columns: readonly Seat[] }): ReactNode {
  const open = offered.includes(box);
  const cell = (seat: Seat): ReactNode => {
    const written = table.view.sheets[seat].boxes[box];
    const moving = seat === scene.seat;
    if (open && moving && !hasAllDice(scene))
      return (
        <span key={seat} className="offer" aria-hidden="true">
          &nbsp;
        </span>
      );
    if (open && moving) {
      const { points } = gainOf(table.view.sheets[seat], scene.dice, box, table.terms.settings);
      return (
        <span key={seat} className={classes('offer', points > 0 && 'pays')}>
          {points > 0 ? `+${points}` : 0}
        </span>
      );
    }
    return (
      <span
        key={seat}
        className={classes(
          seat === mainSeat(table, scene) && 'own',
          moving && box === scene.filled && 'fresh',
          seatClass(seat),
        )}
      >
        {written !== null && <span className="unseen"> {table.names[seat]}: </span>}
        {written === 0 ? '–' : written}
      </span>
    );
  };
  const taken = table.view.sheets[mainSeat(table, scene)].boxes[box] !== null;
  const cells = [
    <span key="title" className={classes('clip', !taken && 'unfilled')}>
      {boxTitle(box)}{' '}
    </span>,
    ...columns.map(cell),
  ];
  if (!open) return <div className="box">{cells}</div>;
  return (
    <button type="button" className="box" aria-pressed={box === picked} onClick={() => onPick(box)}>
      {cells}
    </button>
  );
}

function Bonus({ table, seat }: { readonly table: Table<YatzyTypes>; readonly seat: Seat }): ReactNode {
  const way = bonusWayOf(table.view.sheets[seat], table.terms.settings);
  return (
    <div className={classes('col bonus', seatClass(seat))}>
      <p className="row">
        <span className="grow">Bonus {sheetKindOf(table.terms.settings).bonus}</span>{' '}
        <b>
          {way.upper}/{way.mark}
        </b>
      </p>
      <div className="meter">
        <i style={{ width: `${Math.min(100, (100 * way.upper) / way.mark)}%` }} />
      </div>
      <small>
        <CaptionText caption={paceOf(way)} />
      </small>
    </div>
  );
}

/** The bonuses of further Yahtzees, and under them why a joker is offered only some boxes. */
function YahtzeeBonus({
  table,
  scene,
  offered,
  columns,
}: SheetsProps & { readonly columns: readonly Seat[] }): ReactNode {
  const { view, terms, names } = table;
  const joker = offered.length > 0 && hasAllDice(scene) ? jokerNews(view, terms.settings) : undefined;
  const main = mainSeat(table, scene);
  const cell = (seat: Seat): ReactNode => {
    const { yahtzeeBonus = 0, boxes } = view.sheets[seat];
    if (joker?.bonus && seat === scene.seat)
      return (
        <span key={seat} className="due">
          +{joker.bonus}
        </span>
      );
    return (
      <span key={seat} className={classes(seat === main && 'own')}>
        {yahtzeeBonus > 0 && <span className="unseen"> {names[seat]}: </span>}
        {yahtzeeBonus > 0 ? yahtzeeBonus : boxes.yahtzee === 0 && '–'}
      </span>
    );
  };
  const usual =
    view.sheets[main].boxes.yahtzee === 0
      ? 'No bonus: Yahtzee holds 0'
      : `${YAHTZEE_BONUS} for each further Yahtzee`;
  return (
    <>
      <div className="box">
        <span className="clip">Yahtzee bonus </span>
        {columns.map(cell)}
      </div>
      <p role="status" className={classes('joker', joker && 'thrown')}>
        {joker ? `Joker: ${joker.duty}` : usual}
      </p>
    </>
  );
}

function Seats({
  table,
  scene,
  onTap,
}: Pick<SheetsProps, 'table' | 'scene'> & { readonly onTap: ((seat: Seat) => void) | undefined }): ReactNode {
  const { sheets } = table.view;
  const note = (seat: Seat): string | undefined =>
    sheets[seat].forfeited ? 'out' : seat === scene.seat ? throwInWords(scene) : undefined;
  if (sheets.length <= 2)
    return (
      <div className="row seats">
        {sheets.map(({ total }, seat) => (
          <SeatCard key={seat} seat={seat} score={total} note={note(seat)} now={seat === scene.seat} />
        ))}
      </div>
    );
  return (
    <div className="row seats many">
      {sheets.map(({ total, forfeited }, seat) => (
        <button
          key={seat}
          type="button"
          className={classes('card seat tight', seatClass(seat), seat === scene.seat && 'now')}
          disabled={onTap === undefined}
          onClick={() => onTap?.(seat)}
        >
          <span className="row">
            <Token seat={seat} /> <b>{total}</b>
          </span>{' '}
          <small className="clip">
            {forfeited ? 'out: ' : table.seats[seat].away && 'away: '}
            {table.names[seat]}
          </small>
        </button>
      ))}
    </div>
  );
}

export function Sheets(props: SheetsProps): ReactNode {
  const { table, scene } = props;
  const wide = useWide();
  const [tapped, setTapped] = useState<{ seat: Seat; mover: Seat | null }>();
  const columns = wide
    ? range(table.names.length)
    : phoneColumns(table, scene, tapped?.mover === scene.seat ? tapped.seat : undefined);
  const rows = (boxes: readonly Box[]): ReactNode =>
    boxes.map((box) => <Row key={box} {...props} box={box} columns={columns} />);
  return (
    <>
      <Seats
        table={table}
        scene={scene}
        onTap={wide ? undefined : (seat) => setTapped({ seat, mover: scene.seat })}
      />
      <div className="pad grow" style={variables({ '--columns': columns.length })}>
        <div className="card">
          <div className="box tight">
            <h2>Upper</h2>
            {columns.map((seat) => (
              <span key={seat}>
                <Token seat={seat} label={table.names[seat]} />
              </span>
            ))}
          </div>
          {rows(UPPER_BOXES)}
          <Bonus table={table} seat={mainSeat(table, scene)} />
        </div>
        <div className="card">
          {rows(sheetKindOf(table.terms.settings).lowerBoxes)}
          {hasJokers(table.terms.settings) && <YahtzeeBonus {...props} columns={columns} />}
        </div>
      </div>
    </>
  );
}
