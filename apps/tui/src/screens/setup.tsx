import type { GameDefinition } from '@parlor/arena';
import { plainName } from '@parlor/core';
import { favouritesOf, limitedProfiles, ownProfile, ratingOf } from '@parlor/persistence';
import { type ReactNode, useMemo, useState } from 'react';
import {
  type Canvas,
  COLOURS,
  type Line,
  muted,
  paintPanel,
  type Size,
  tinted,
  wrap,
} from '../canvas/index.ts';
import { useIdentify } from '../people/use-identify.tsx';
import { useLogin } from '../people/user.tsx';
import {
  bind,
  KEYS,
  stepped,
  useBodySize,
  useGameNamed,
  useNavigation,
  usePreference,
  useServices,
} from '../stage/index.ts';
import { useAction, useStored } from '../stored/index.ts';
import type { Plan } from '../table/local.ts';
import { HostPage } from '../table/served-page.tsx';
import { TablePage } from '../table/table-page.tsx';
import { boardKindOf } from '../boards.ts';
import { asideSize, Dialog, type Field, Form, SurroundingsContext } from '../widgets/index.ts';
import { paintMapList, useMapList } from './map-list.ts';
import { placesHere, type Roster, seatedProfiles } from './seat-fields.ts';
import { planOf, setupFields, setupFormSchema } from './setup-form.ts';
import { useRuleSets } from './use-rule-sets.tsx';

const MAP_LIST_ROWS = 7;

const PORT_WARNING: readonly Line[] = [
  ['Until you leave the table, anyone on your network can reach Parlor:'],
  ['see the leaderboard, open tables, and take a seat with the link.'],
  [muted('It is plain http, so use a network that you trust.')],
];

const useNoPreview = (): ((canvas: Canvas) => void) => () => undefined;

function paintRules(canvas: Canvas, paragraphs: readonly string[], advice: string | undefined): void {
  const advised = advice === undefined ? [] : [...wrap(advice, canvas.width), ''];
  const rules = paragraphs.flatMap((paragraph) => [...wrap(paragraph, canvas.width), '']).slice(0, -1);
  const lines: Line[] = [
    ...advised.map((line) => [tinted(line, COLOURS.accent)]),
    ...rules.map((line) => [muted(line)]),
  ];
  paintPanel(canvas, 'Rules (?)', lines);
}

function useRoster(game: GameDefinition): Roster {
  const { user } = useLogin();
  const { network } = useServices();
  const read = useStored((database) => {
    const favourites = user ? favouritesOf(database, user.who) : [];
    return {
      usernames: [...new Set([...favourites, ...limitedProfiles(database).map(({ username }) => username)])],
      favourites,
      loggedIn: user && ownProfile(database, user.who).username,
      rating: user && ratingOf(database, user.who, game.name),
    };
  });
  const known = read.ok ? read.value : { usernames: [], loggedIn: undefined };
  return { ...known, canServe: network !== undefined && read.ok };
}

/** The form before a match of any game: its rows come from what the game declares. */
export function SetupPage({ game }: { readonly game: GameDefinition }): ReactNode {
  const navigation = useNavigation();
  const { newSeed, folders, network } = useServices();
  const { title, maps: format, explain, settings } = game;
  const kind = boardKindOf(game);
  const { usePreview = useNoPreview } = kind;
  const [form, setForm] = usePreference(
    `setup.${game.name}`,
    useMemo(() => setupFormSchema(game), [game]),
  );

  const { value: maps = [], problem: folderProblem } = useMapList<unknown>(format);
  const mapId = (index: number): string => maps[index].file ?? maps[index].name;
  const mapIndex = Math.max(
    0,
    maps.findIndex((_, index) => mapId(index) === form.map),
  );
  const map = maps.at(mapIndex);
  const aside = asideSize(useBodySize());
  const previewSize: Size = useMemo(
    () => ({ width: aside.width, height: aside.height - MAP_LIST_ROWS }),
    [aside.width, aside.height],
  );
  const paintPreview = usePreview(map?.board.ok ? map.board.value : undefined, previewSize);
  const mapField: Field = {
    label: 'map',
    shown: [map?.name ?? ''],
    hint: folderProblem ?? `To add maps of your own, put them in ${folders.maps}`,
    step: map && ((by) => setForm({ ...form, map: mapId(stepped(mapIndex, by, maps.length)) })),
  };

  const roster = useRoster(game);
  const plain = useGameNamed()(plainName(game.name)) ?? game;
  const other = game.pad ? plain : game.scorePad;
  const changeDice = other && (() => navigation.replace(<SetupPage game={other} />));
  const rules = useRuleSets(game.pad ? plain : game, form.settings, (chosen) =>
    setForm({ ...form, settings: chosen }),
  );
  const { run, problem: setback } = useAction();
  const { identifyAll, dialog } = useIdentify();
  const [toServe, setToServe] = useState<Plan>();
  // The form is remembered, so it need not stay under the table, where a second Enter would start another game.
  const open = (plan: Plan): void =>
    form.seats.some(({ byLink }) => byLink)
      ? setToServe(plan)
      : navigation.replace(<TablePage plan={plan} seed={newSeed()} />);
  const start = (plan: Plan): void => {
    const seated = seatedProfiles(form.seats, roster);
    const usernames = seated.filter((username) => username !== undefined);
    if (usernames.length === 0) return open(plan);
    run((database) =>
      identifyAll(database, usernames, (_, present) =>
        open({
          ...plan,
          profiles: seated.map((username) => present.find((_, index) => usernames[index] === username)),
        }),
      ),
    );
  };

  const plan = planOf(game, form, roster, map);
  const chosenSettings = plan.ok ? plan.value.settings : settings.defaults;
  const explained = explain(chosenSettings);
  const paintAside = (canvas: Canvas): void => {
    if (format === undefined)
      return paintRules(
        canvas,
        explained,
        kind.advice?.(
          chosenSettings,
          form.seats.map(({ player }) => player),
        ),
      );
    paintPreview(canvas.region(previewSize));
    paintMapList(canvas.region({ y: previewSize.height + 1 }), maps, mapIndex);
  };
  // The default map needs no waiting for, but a remembered one does.
  const waiting = form.map !== '' && map === undefined && folderProblem === undefined;
  return (
    <SurroundingsContext value={{ keys: [], help: explained }}>
      <Form
        title={title}
        details={['New game']}
        fields={[
          ...(format ? [mapField] : []),
          ...setupFields(game, form, roster, rules.fields, setForm, changeDice),
        ]}
        problem={plan.ok ? undefined : plan.reason}
        setback={setback}
        submitLabel="play"
        onSubmit={() => plan.ok && !waiting && start(plan.value)}
        paintAside={paintAside}
      />
      {dialog}
      {rules.dialog}
      {toServe && network && (
        <Dialog
          level="notice"
          title="Open a port to your network?"
          lines={PORT_WARNING}
          keys={[
            bind(KEYS.yes, 'open it', () =>
              navigation.replace(<HostPage network={network} plan={toServe} here={placesHere(form.seats)} />),
            ),
            bind(KEYS.back, 'cancel', () => setToServe(undefined)),
          ]}
        />
      )}
    </SurroundingsContext>
  );
}
