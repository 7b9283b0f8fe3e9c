import { accept, refuse, type Result } from '@parlor/core';
import type { ApiError } from '@parlor/table/api';
import { useEffect, useState } from 'react';

export interface Refusal {
  /** 0 when the server could not be reached. */
  readonly status: number;
  readonly error: string;
}

interface RequestOptions {
  /** Makes it a POST. */
  readonly body?: unknown;
  readonly token?: string;
  readonly patience?: number;
}

const UNREACHED = 'The server does not answer.';
const RETRY_MILLISECONDS = 2000;

/** The server and the pages are built together and share these types, so its answers are not checked again. */
export const fromServer: <Value>(json: string) => Value = JSON.parse;

export async function request<Value>(
  path: string,
  { body, token, patience = 20_000 }: RequestOptions = {},
): Promise<Result<Value, Refusal>> {
  try {
    const response = await fetch(`/api${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      signal: AbortSignal.timeout(patience),
    });
    const json = (await response.text()) || 'null';
    if (response.ok) return accept(fromServer<Value>(json));
    return refuse({ status: response.status, error: fromServer<ApiError>(json).error });
  } catch {
    // Also a proxy's own page of error, which is no JSON.
    return refuse({ status: 0, error: UNREACHED });
  }
}

export interface Fetched<Value> {
  readonly value: Value | undefined;
  readonly refusal: Refusal | undefined;
  readonly refresh: () => void;
}

/** Gets the path, again when the page is looked at anew, and keeps trying while the server is out of reach or busy. */
export function useFetched<Value>(path: string, token?: string): Fetched<Value> {
  const [answer, setAnswer] = useState<{ path: string; value?: Value; refusal?: Refusal }>();
  const [asked, setAsked] = useState(0);
  const [refresh] = useState(() => () => setAsked((count) => count + 1));
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    void request<Value>(path, { token }).then((result) => {
      if (!wanted) return;
      if (result.ok) return setAnswer({ path, value: result.value });
      const refusal = result.reason;
      const passing = [0, 429].includes(refusal.status) || refusal.status >= 500;
      setAnswer((last) => ({
        path,
        refusal,
        value: passing && last?.path === path ? last.value : undefined,
      }));
      if (passing) timer = setTimeout(refresh, RETRY_MILLISECONDS);
    });
    const onVisible = (): void => {
      if (!document.hidden) refresh();
    };
    document.addEventListener('visibilitychange', onVisible);
    return () => {
      wanted = false;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', onVisible);
    };
  }, [path, token, asked, refresh]);
  const current = answer?.path === path ? answer : undefined;
  return { value: current?.value, refusal: current?.refusal, refresh };
}
