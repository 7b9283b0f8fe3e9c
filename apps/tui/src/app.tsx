import type { ReactNode } from 'react';
import { LoginProvider } from './people/user.tsx';
import {
  Pages,
  PreferencesProvider,
  type PreferenceValues,
  type Services,
  ServicesContext,
  type Stage,
  StageRoot,
} from './stage/index.ts';

interface AppProps {
  readonly stage: Stage;
  readonly services: Services;
  readonly preferences?: PreferenceValues;
  readonly firstPage: ReactNode;
  readonly onLeave: () => void;
  readonly onInterrupt: () => void;
}

export function App({
  stage,
  services,
  preferences = {},
  firstPage,
  onLeave,
  onInterrupt,
}: AppProps): ReactNode {
  return (
    <ServicesContext value={services}>
      <PreferencesProvider initial={preferences}>
        <StageRoot stage={stage} onInterrupt={onInterrupt}>
          <LoginProvider>
            <Pages first={firstPage} onLeave={onLeave} />
          </LoginProvider>
        </StageRoot>
      </PreferencesProvider>
    </ServicesContext>
  );
}
