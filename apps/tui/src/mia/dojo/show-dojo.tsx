import type { DojoBoard } from '@parlor/observers/mia';
import type { Observable } from 'rxjs';
import type { Services } from '../../stage/index.ts';
import { showOnTerminal } from '../../terminal.tsx';
import { DojoPage } from './dojo-page.tsx';

export const showDojo = (boards: Observable<DojoBoard>, services: Services): Promise<void> =>
  showOnTerminal(<DojoPage boards={boards} />, services);
