export * from './board.ts';
export * from './screen.tsx';
