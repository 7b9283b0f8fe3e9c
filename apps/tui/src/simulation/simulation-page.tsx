import { percent } from '@parlor/core';
import { type ReactNode, useMemo } from 'react';
import { bar, COLOURS, muted } from '../canvas/index.ts';
import { useRuleSets } from '../screens/use-rule-sets.tsx';
import { usePreference, useServices } from '../stage/index.ts';
import { Form } from '../widgets/index.ts';
import { simulationFields, simulationFormSchema, simulationOf } from './form.ts';
import { paintResults } from './results.ts';
import { useSimulation } from './use-simulation.ts';

const PROGRESS_WIDTH = 12;

/** A form with its results beside it, which follow every change. */
export function SimulationPage(): ReactNode {
  const { games: all, newSeed } = useServices();
  const [form, setForm] = usePreference('simulation', simulationFormSchema);
  const games = all.filter(({ solitaire }) => solitaire);
  const game = games.find(({ name }) => name === form.game) ?? games[0];
  const plan = useMemo(() => simulationOf(game, form, newSeed), [game, form, newSeed]);
  const { summary, work, problem } = useSimulation(plan.ok ? plan.value : undefined);
  const rules = useRuleSets(game, form.settings[game.name] ?? {}, (chosen) =>
    setForm({ ...form, settings: { ...form.settings, [game.name]: chosen } }),
  );
  return (
    <>
      <Form
        title="Simulation"
        fields={simulationFields(games, game, form, rules.fields, setForm)}
        problem={plan.ok ? problem : plan.reason}
        submitLabel="new seed"
        onSubmit={() => setForm({ ...form, seed: String(newSeed()) })}
        paintAside={(canvas) => {
          if (summary) paintResults(canvas, summary);
          if (work)
            canvas
              .region({ y: 1 })
              .line(0, 0, [
                ...bar(work.share, PROGRESS_WIDTH, COLOURS.good),
                muted(` ${percent(work.share)} ${work.title}`.padEnd(canvas.width - PROGRESS_WIDTH)),
              ]);
        }}
      />
      {rules.dialog}
    </>
  );
}
