import { type ReactNode, useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { Chip } from '../parts/index.ts';
import { useServer } from '../server-context.ts';

function Qr({ text }: { readonly text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shapeRendering="crispEdges"
    >
      <path d={path} fill="#10141c" />
    </svg>
  );
}

/** All the ways to a table: its QR code, its code and its link. */
export function Invite({ code }: { readonly code: string }): ReactNode {
  const { url, local } = useServer();
  const [copied, setCopied] = useState(false);
  const whole = useRef<HTMLSpanElement>(null);
  const link = `${url}/${code}`;
  function copy(): void {
    if (whole.current === null) return;
    getSelection()?.selectAllChildren(whole.current);
    // Plain http has no navigator.clipboard.
    setCopied(document.execCommand('copy'));
    getSelection()?.removeAllRanges();
  }
  return (
    <div className="col invite">
      <Qr text={link} />
      <p className="code">{code}</p>
      <p className="muted mid">
        Scan, or open <b>{link.replace(/^http:\/\//, '')}</b>
      </p>
      <span ref={whole} className="unseen" aria-hidden="true">
        {link}
      </span>
      <Chip onClick={copy} aria-live="polite">
        <b>{copied ? 'Copied' : 'Copy link'}</b>
      </Chip>
      {local && (
        <small className="mid">
          Only this computer can open it. To let phones in, run <code>parlor serve --listen 0.0.0.0</code>
        </small>
      )}
    </div>
  );
}
