import { useObserved } from '@parlor/boards/hooks';
import { roundInWords, sceneOf } from '@parlor/boards/mia';
import type { MiaTypes } from '@parlor/core/mia';
import { endingsOf, habitsOf } from '@parlor/observers/mia';
import { type ReactNode, useMemo } from 'react';
import { Dock, Stage } from '../parts/index.ts';
import { type BoardProps, CoachCard, LogCard, Screen } from '../table/index.ts';
import { Felt } from './felt.tsx';
import { Seats } from './seats.tsx';
import { Turn } from './turn.tsx';

export function Board({ table }: BoardProps<MiaTypes>): ReactNode {
  const { feed, terms } = table;
  const endings = useObserved(useMemo(() => endingsOf(feed), [feed]));
  const habits = useObserved(useMemo(() => habitsOf(feed), [feed]));
  const scene = sceneOf(table, endings?.at(0));
  return (
    <Screen className="mia" note={roundInWords(scene, terms.settings)}>
      <Stage>
        <Seats table={table} scene={scene} />
        <Felt table={table} scene={scene} habits={habits ?? []} />
      </Stage>
      <Dock>
        <LogCard />
        <CoachCard />
        <Turn table={table} scene={scene} />
      </Dock>
    </Screen>
  );
}
