export const FIRST_TURNS: Record<'facing' | 'always', string[][]> = { facing: [], always: [] };
