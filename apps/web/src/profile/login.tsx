import type { SignedUp } from '@parlor/table/api';
import { type ReactNode, useState } from 'react';
import { request } from '../api.ts';
import { goBack, useTitle } from '../navigation.tsx';
import { Button, Field, Header, Problem, Stage, Switch } from '../parts/index.ts';
import { useServer } from '../server-context.ts';

export function Login(): ReactNode {
  const { refreshMe } = useServer();
  const [signingUp, setSigningUp] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [signedUp, setSignedUp] = useState(false);
  const [remember, setRemember] = useState(false);
  const title = signingUp ? 'Sign up' : 'Log in';
  useTitle(title);

  async function submit(form: HTMLFormElement): Promise<void> {
    const body = Object.fromEntries(new FormData(form));
    const profile = signingUp ? await request<SignedUp>('/profiles', { body }) : undefined;
    const halted = profile && !(profile.ok && profile.value.approved);
    const answer = halted ? profile : await request('/login', { body: { ...body, remember } });
    setProblem(answer.ok ? undefined : answer.reason.error);
    setSignedUp(answer.ok && answer === profile);
    if (!answer.ok) return;
    setSigningUp(false);
    refreshMe();
  }
  function turn(): void {
    setSigningUp(!signingUp);
    setProblem(undefined);
  }
  return (
    <>
      <Header title={title} onBack={() => goBack()} />
      <main className="single">
        <Stage className="stack">
          <p className="muted problem">
            Guests play at once. A profile has a rank and a history, and finds its games on any device.
          </p>
          <form
            className="col"
            onSubmit={(event) => {
              event.preventDefault();
              void submit(event.currentTarget);
            }}
          >
            <Field label="Username" name="username" autoComplete="username" autoCapitalize="none" required />
            {signingUp && <Field label="First name" name="firstName" autoComplete="given-name" />}
            {signingUp && <Field label="Last name" name="lastName" autoComplete="family-name" />}
            <Field
              label="Password"
              name="password"
              type="password"
              autoComplete={signingUp ? 'new-password' : 'current-password'}
              required
            />
            <div className="card list">
              <Switch
                label="Remember me"
                note="On this device, for 90 days"
                on={remember}
                onChange={setRemember}
              />
            </div>
            <Problem>{problem}</Problem>
            {signedUp && (
              <p className="good problem" role="status">
                You can log in once an administrator has approved your profile.
              </p>
            )}
            <div className="actions">
              <Button onClick={turn}>{signingUp ? 'I have one' : 'New profile'}</Button>
              <Button primary type="submit">
                {title}
              </Button>
            </div>
          </form>
          {!isSecureContext && (
            <small className="problem">
              This connection is not encrypted: use a password that you use nowhere else.
            </small>
          )}
        </Stage>
      </main>
    </>
  );
}
