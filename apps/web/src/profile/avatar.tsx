import { sum } from '@parlor/core';
import { type ReactNode, useState } from 'react';
import { seatClass } from '../parts/index.ts';
import './profile.css';

/** A profile's image or, without one, its first letter on a colour that belongs to the name. */
export function Avatar({ username }: { readonly username: string }): ReactNode {
  const [missing, setMissing] = useState<string>();
  const letters = Array.from(username);
  const colour = seatClass(sum(letters.map((letter) => letter.charCodeAt(0))));
  return (
    <span className={`avatar ${colour}`} aria-hidden="true">
      {missing === username ? (
        letters[0].toUpperCase()
      ) : (
        <img
          src={`/api/profiles/${encodeURIComponent(username)}/image`}
          alt=""
          loading="lazy"
          onError={() => setMissing(username)}
        />
      )}
    </span>
  );
}
