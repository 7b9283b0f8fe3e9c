export { showDojo } from './show-dojo.tsx';
