export * from './board.ts';
export * from './screen.tsx';
export * from './picking.tsx';
