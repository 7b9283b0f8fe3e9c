import type { GameId } from '@parlor/core';
import type { ReactNode } from 'react';
import { ReviewPage } from '../coach/review-page.tsx';
import { ReplayPage, type ReplayProps } from './replay-page.tsx';

/** A replay from the start, with its review one key away. */
export function RecordPage({
  record,
  exchanges,
}: Pick<ReplayProps<GameId>, 'record' | 'exchanges'>): ReactNode {
  return <ReplayPage record={record} exchanges={exchanges} review={<ReviewPage record={record} />} />;
}
