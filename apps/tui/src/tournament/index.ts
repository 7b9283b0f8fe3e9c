export { TournamentPage } from './tournament-page.tsx';
