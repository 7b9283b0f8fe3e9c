export { mancalaTable } from './table.tsx';
