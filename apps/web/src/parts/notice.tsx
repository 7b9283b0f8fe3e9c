import type { ReactNode } from 'react';
import { Link } from '../navigation.tsx';
import { Dock, Stage } from './layout.tsx';

interface NoticeProps {
  readonly title: string;
  readonly text?: string;
  /** Buttons, beside the way home. */
  readonly children?: ReactNode;
}

/** A page that has only something to say: that it waits, or why it cannot go on. */
export function Notice({ title, text, children }: NoticeProps): ReactNode {
  return (
    <main className="single">
      <Stage className="centred">
        <h1 className="big">{title}</h1>
        <p className="muted" role="status">
          {text}
        </p>
      </Stage>
      <Dock>
        <div className="actions">
          <Link href="/" className="button">
            Home
          </Link>
          {children}
        </div>
      </Dock>
    </main>
  );
}

/** Why a form was refused. */
export function Problem({ children }: { readonly children: string | undefined }): ReactNode {
  return (
    children !== undefined && (
      <p className="bad problem" role="alert">
        {children}
      </p>
    )
  );
}
