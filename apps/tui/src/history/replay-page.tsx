import type { GameDefinition } from '@parlor/arena';
import type { Exchange } from '@parlor/arena/outside';
import { clamp, type GameRecord } from '@parlor/core';
import { ReplayCursor } from '@parlor/table/client';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { type Canvas, COLOURS, highlighted, type Line, lineWidth } from '../canvas/index.ts';
import { COACH_KEYS } from '../coach/keys.ts';
import {
  bind,
  type Bindings,
  keySet,
  KEYS,
  stepOf,
  useBodySize,
  useLayer,
  useNavigation,
} from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';
import { PlayOnPage } from '../table/table-page.tsx';
import { usePace } from '../table/use-pace.ts';
import { boardKindOf } from '../boards.ts';
import { Help } from '../widgets/help.tsx';
import { SurroundingsContext } from '../widgets/index.ts';
import { paintKeyBar } from '../widgets/key-bar.ts';
import { exchangeMargin, paintExchange } from './exchange-panel.ts';

const TENTHS = keySet('0-9', ...'0123456789');
const INSPECT = { ...keySet('i'), pinned: true };
const PAGE_STEPS = 100;
const SHORTEST_STEP_MS = 20;

/** The nearest place before or after `steps` at which another seat takes over, or else that end of the record. */
function nextHandover({ steps: all }: GameRecord, steps: number, direction: 1 | -1): number {
  let place = steps + direction;
  while (place > 0 && place < all.length && all[place].seat === all[place - 1].seat) place += direction;
  return place;
}

/** The table after that many steps, with every secret open and nobody to ask. */
function tableAt(game: GameDefinition, cursor: ReplayCursor, steps: number): ShownTable {
  const moment = cursor.momentAt(steps);
  const ignore = (): void => undefined;
  return {
    ...moment,
    viewer: 'host',
    text: game.show?.(moment.view),
    steps,
    serial: steps,
    question: undefined,
    showing: undefined,
    held: [],
    play: ignore,
    send: ignore,
    openCards: (_, onDone) => onDone(),
    hold: () => ignore,
  };
}

interface ControlsProps {
  readonly keys: Bindings;
  readonly place: Line;
  readonly rules: readonly string[];
  readonly paintBeside: (canvas: Canvas) => void;
}

/** Takes the keys and the key bar from the board under it. */
function Controls({ keys, place, rules, paintBeside }: ControlsProps): ReactNode {
  const [helping, setHelping] = useState(false);
  const allKeys = [...keys, bind(KEYS.help, 'help', () => setHelping(true))];
  const paint = (canvas: Canvas): void => {
    paintBeside(canvas);
    const row = canvas.region({ y: canvas.height - 1 });
    row.fill(COLOURS.page);
    row.line(0, 0, place);
    paintKeyBar(row.region({ x: lineWidth(place) }), allKeys);
  };
  useLayer('notice', paint, { keys: allKeys });
  return helping && <Help keys={allKeys} paragraphs={rules} onClose={() => setHelping(false)} />;
}

export interface ReplayProps {
  readonly game: GameDefinition;
  /** It must have passed `replay`. */
  readonly record: GameRecord;
  /** How many steps have been taken when the page opens. */
  readonly step?: number;
  /** What the outside bots were sent, and answered. */
  readonly exchanges?: readonly Exchange[];
  /** What to say under the position after that many steps. */
  readonly remarkAt?: (steps: number) => readonly Line[];
  /** The page that the review key opens. Left out where the review is the page before. */
  readonly review?: ReactNode;
}

/** Steps through a record on its game's own board. */
export function ReplayPage({
  game,
  record,
  step = 0,
  exchanges = [],
  remarkAt,
  review,
}: ReplayProps): ReactNode {
  const navigation = useNavigation();
  const { Board, beats } = boardKindOf(game);
  const { beat, paceKey } = usePace();
  const [cursor] = useState(() => new ReplayCursor(game, game.commentary, record));
  const [{ at, arriving }, setPlace] = useState({ at: step, arriving: false });
  const [playing, setPlaying] = useState(false);
  const [exploring, setExploring] = useState(false);
  const [panelWanted, setPanelWanted] = useState<boolean>();
  const panelRoom = exchangeMargin(useBodySize().width);
  // Where the panel would cover the board, it waits to be asked for.
  const inspecting = panelWanted ?? panelRoom > 0;
  const exchange = exchanges.find((candidate) => candidate.step === at + 1);
  const last = record.steps.length;

  const still = useMemo(() => tableAt(game, cursor, at), [game, cursor, at]);
  const showing = useMemo(() => {
    if (!arriving) return undefined;
    const shown = cursor.stepInto(at);
    return { ...shown, milliseconds: Math.max(SHORTEST_STEP_MS, beat * beats(shown.events, false)) };
  }, [cursor, at, arriving, beat, beats]);
  const running = playing && at < last;
  useEffect(() => {
    if (showing === undefined && !running) return undefined;
    const next = running ? { at: at + 1, arriving: true } : { at, arriving: false };
    const timer = setTimeout(() => setPlace(next), showing?.milliseconds ?? 0);
    return () => clearTimeout(timer);
  }, [showing, running, at]);

  const goTo = (wanted: number): void => {
    const place = clamp(wanted, 0, last);
    setPlaying(false);
    setPlace({ at: place, arriving: place === at + 1 && beat > 0 });
  };
  const keys: Bindings = [
    bind(KEYS.leftRight, 'step', (key) => goTo(at + stepOf(key))),
    at < last && bind(KEYS.skip, running ? 'stop' : 'play', () => setPlaying(!running)),
    bind(KEYS.back, 'leave', navigation.back),
    review !== undefined &&
      bind(COACH_KEYS.review, 'review', () => {
        setPlaying(false);
        navigation.open(review);
      }),
    still.outcome === undefined &&
      bind(COACH_KEYS.playOn, 'play on', () => {
        setPlaying(false);
        navigation.open(<PlayOnPage game={game} record={record} step={at} />);
      }),
    bind(KEYS.upDown, 'player', (key) => goTo(nextHandover(record, at, stepOf(key)))),
    exchanges.length > 0 &&
      bind(INSPECT, inspecting ? "hide bot's lines" : exchange?.fault ? "bot's fault" : "bot's lines", () =>
        setPanelWanted(!inspecting),
      ),
    bind(TENTHS, 'jump', (key) => goTo(Math.round((last * Number(key)) / 10))),
    bind(KEYS.ends, 'start, end', (key) => goTo(key === 'home' ? 0 : last)),
    bind(KEYS.pages, `${PAGE_STEPS} steps`, (key) => goTo(at + stepOf(key) * PAGE_STEPS)),
    bind(KEYS.board, "the board's own keys", () => setExploring(true)),
    paceKey,
  ];
  const returning = [KEYS.back, KEYS.board].map((key, index) =>
    bind(key, index === 0 ? 'back to the steps' : '', () => setExploring(false)),
  );
  const paintBeside = (canvas: Canvas): void => {
    const remark = remarkAt?.(at) ?? [];
    const foot = canvas.region({ y: canvas.height - 1 - remark.length, height: remark.length });
    foot.fill(COLOURS.raised);
    foot.lines(remark);
    if (inspecting && exchange && at < last)
      paintExchange(canvas, record.seats[record.steps[at].seat].name, exchange);
  };
  const margin = inspecting && exchanges.length > 0 ? panelRoom : 0;
  const rules = game.explain(record.settings);
  return (
    <>
      <SurroundingsContext value={{ keys: returning, help: rules, margin }}>
        <Board table={showing ? { ...still, showing, outcome: undefined } : still} />
      </SurroundingsContext>
      {!exploring && (
        <Controls
          keys={keys}
          place={[highlighted(` Step ${at} of ${last} `)]}
          rules={rules}
          paintBeside={paintBeside}
        />
      )}
    </>
  );
}
