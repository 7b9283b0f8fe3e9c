import { useEffect, useRef } from 'react';
import { stored } from '../storage.ts';

/** In hertz. */
const NOTES = [660, 880];

let audio: AudioContext | undefined;

// A browser lets a page make sounds only once it has been touched.
for (const touch of ['click', 'keydown']) {
  addEventListener(touch, () => {
    if (stored('sound') !== 'off') void (audio ??= new AudioContext()).resume();
  });
}

export function chime(): void {
  if (audio === undefined || stored('sound') === 'off') return;
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** Chimes when the turn comes to this device, and not again while it stays. */
export function useChime(mine: boolean, asked: boolean): void {
  const due = useRef(false);
  useEffect(() => {
    if (!mine) due.current = true;
    else if (asked && due.current) {
      due.current = false;
      chime();
    }
  }, [mine, asked]);
}
