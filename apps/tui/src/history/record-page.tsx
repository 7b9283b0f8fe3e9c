import type { ReactNode } from 'react';
import { ReviewPage } from '../coach/review-page.tsx';
import { ReplayPage, type ReplayProps } from './replay-page.tsx';

/** A replay from the start, with its review one key away. */
export function RecordPage({
  game,
  record,
  exchanges,
}: Pick<ReplayProps, 'game' | 'record' | 'exchanges'>): ReactNode {
  return (
    <ReplayPage
      game={game}
      record={record}
      exchanges={exchanges}
      review={<ReviewPage game={game} record={record} />}
    />
  );
}
