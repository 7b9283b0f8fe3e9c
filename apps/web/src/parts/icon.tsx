import type { ReactNode } from 'react';

const ICONS = {
  back: 'M14.5 5.5 8 12l6.5 6.5',
  next: 'M9.5 5.5 16 12l-6.5 6.5',
  close: 'M6 6l12 12M18 6 6 18',
  more: 'M5 7h14M5 12h14M5 17h14',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  hint: 'M9.5 20.5h5M9.5 17v-1.6a6.2 6.2 0 1 1 5 0V17z',
  chart: 'M5 19v-7M12 19V5M19 19v-10',
  tick: 'm5 12.5 4.5 4.5L19 7.5',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  again: 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7M17.5 2.8v4h-4',
  cards: 'M9 4h10v14H9zM9 7.5l-4.5 1.2 3.2 12 7-1.9',
  globe: 'M12 3.5a8.5 8.5 0 1 0 .01 0zM3.5 12h17M12 3.5c-5 5-5 12 0 17c5-5 5-12 0-17',
  aim: 'M12 6a6 6 0 1 0 .01 0zM12 3v5M12 16v5M3 12h5M16 12h5',
  person: 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20.5a7.5 6 0 0 1 15 0',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
