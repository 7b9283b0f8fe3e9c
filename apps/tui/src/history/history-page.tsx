import { latestResult } from '@parlor/persistence';
import type { ReactNode } from 'react';
import { useStored } from '../stored/index.ts';
import { FinishedGamesPage } from './finished-games-page.tsx';

export function HistoryPage(): ReactNode {
  const latest = useStored(latestResult);
  return (
    <FinishedGamesPage
      title="History"
      after={0}
      upTo={latest.ok ? latest.value : 0}
      empty="No game has been finished yet."
    />
  );
}
