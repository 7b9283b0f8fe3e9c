import { accept, checkSetup, conform, Match, pick, refuse } from '../../../../index.ts';
import {
  damagedText,
  demand,
  demandOneLine,
  type FuzzTarget,
  playOn,
  setupFor,
} from '../../../../testing/fuzz/index.ts';
import { risk } from '../../../game.ts';
import oceania from '../../built-in/oceania.map?raw';
import { describeMapProblem, parseMap, type RiskMap, riskMapSchema } from '../../index.ts';
import { CONQUEST, DOMINATION } from '../samples.ts';

const NAMESAKES = DOMINATION.replace('Dune', 'Fjord').replace('Côte', 'North_Shore');
const WITHOUT_POSITIONS = CONQUEST.replace(/,\d+,\d+/g, '');
const SAMPLES = [
  CONQUEST,
  CONQUEST,
  WITHOUT_POSITIONS,
  oceania,
  DOMINATION,
  DOMINATION,
  DOMINATION,
  NAMESAKES,
];

function play(board: RiskMap): void {
  const stored = conform(riskMapSchema, JSON.parse(JSON.stringify(board)));
  demand(stored.ok, 'An accepted map cannot be read from a record.');
  const setup = setupFor(risk, { board });
  demand(checkSetup(risk, setup) === undefined, 'An accepted map cannot seat two.');
  playOn(new Match(risk, setup), 80);
}

/** An accepted map, of either format, can be stored in a record and played. */
export const mapTarget = (): FuzzTarget => ({
  usedOneIn: 10,
  attempt: (random) => {
    const input = damagedText(pick(SAMPLES, random), random);
    return {
      input,
      read: () => {
        const { map, errors, warnings } = parseMap(input, 'damaged');
        [...errors, ...warnings].map(describeMapProblem).forEach(demandOneLine);
        return map ? accept(() => play(map)) : refuse(errors[0].message);
      },
    };
  },
});
