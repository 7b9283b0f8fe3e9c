import { counted } from '../words.ts';

export const armiesInWords = (count: number): string => counted(count, 'army', 'armies');
