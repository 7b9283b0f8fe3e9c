import { currentIntent, optionsOf, WATCHING } from '@parlor/boards/risk';
import { atlasOf, builtInMap, placeNamed, risk, type Sketch, sketchState } from '@parlor/core/risk';

export const world = builtInMap('world');
export const atlas = atlasOf(world);
export const at = (name: string): number => placeNamed(atlas, name);

/** The first seat's decision in a position on the world map, with nothing picked yet. */
export function pickingIn(sketch: Sketch) {
  const rights = [0, 1].map(() => ({ person: true, cheat: false }));
  const terms = { settings: risk.settings.defaults, board: world, rights, maxTurns: null };
  const view = risk.view(sketchState(terms, sketch), 0);
  const options = optionsOf({ seat: 0, choices: risk.choices(view, terms) }, view, terms);
  return { view, atlas, options, intent: currentIntent(WATCHING, view, atlas, options) };
}
