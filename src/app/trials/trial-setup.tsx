import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { presetTitle } from '../../graph/address/presets.ts';
import { metricFault } from '../../graph/check/check-trials.ts';
import { idRefusal } from '../../graph/edit/rename.ts';
import { stateNames } from '../../graph/model/minds.ts';
import type { Trial } from '../../graph/model/project.ts';
import { fullTrial, METRICS, metricsOf, TRIAL_DEFAULTS } from '../../graph/model/trials.ts';
import { usualGoalRadius } from '../../replay/goal.ts';
import { fullScene } from '../../scene/defaults.ts';
import { useDocument } from '../../state/document.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { switchPreset } from '../../state/project-actions.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { idOptions, plainOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import { withValueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { changeTrial, type ShownTrial, trialEditor } from './trial-state.ts';

const NONE = { value: '', label: 'None' };

/** Without a goal, a leader or a state, what measured by it goes too. */
function withMeasurable(trial: Trial): Trial {
  const isLost = (metric: string | undefined): boolean =>
    metric !== undefined && metricFault(trial, metric) !== undefined;
  const lost = [
    ...Object.keys(trial.expect ?? {})
      .filter(isLost)
      .map((metric) => ['expect', metric]),
    ...(['minimize', 'maximize'] as const).filter((aim) => isLost(trial[aim])).map((aim) => [aim]),
  ];
  return lost.reduce((edited, path) => withValueAt(edited, path, undefined), trial);
}

function StateChoice({ shown }: { readonly shown: ShownTrial }): ReactNode {
  const states = useDocument(useShallow(({ project }) => stateNames(project)));
  if (states.length === 0 && !shown.trial.state) return null;
  return (
    <SelectField
      label="State"
      value={shown.trial.state ?? ''}
      options={[NONE, ...plainOptions(states)]}
      onChange={(id) => trialEditor(shown, ['state'], withMeasurable).onChange(id || undefined)}
    />
  );
}

function PresetChoice({ shown }: { readonly shown: ShownTrial }): ReactNode {
  const { presets = [] } = shown.project;
  if (presets.length === 0 && !shown.trial.preset) return null;
  const choose = (id: string): void => {
    trialEditor(shown, ['preset']).onChange(id || undefined);
    if (id) switchPreset(id);
  };
  const options = presets.map((preset) => ({ value: preset.id, label: presetTitle(preset) }));
  return (
    <SelectField
      label="Preset"
      value={shown.trial.preset ?? ''}
      options={[{ value: '', label: 'As shown' }, ...options]}
      onChange={choose}
    />
  );
}

function GroupChoice({ shown }: { readonly shown: ShownTrial }): ReactNode {
  const { groups } = fullScene(shown.project);
  const chosen = [shown.trial.group].flat();
  const tick = (id: string, isTicked: boolean): void => {
    const ids = groups.map((group) => group.id).filter((other) => (other === id ? isTicked : chosen.includes(other)));
    if (ids.length > 0) trialEditor(shown, ['group']).onChange(ids.length === 1 ? ids[0] : ids);
  };
  return (
    <fieldset className="trial-groups" aria-label="Measured groups">
      <span className="soft">Measure</span>
      {groups.map(({ id }) => (
        <CheckField key={id} label={id} checked={chosen.includes(id)} onChange={(isTicked) => tick(id, isTicked)} />
      ))}
    </fieldset>
  );
}

export function AimField({ shown }: { readonly shown: ShownTrial }): ReactNode {
  const { trial } = shown;
  const ways = metricsOf({ project: shown.project, trial: fullTrial(trial) }).flatMap((metric) => {
    const { label, isMoreBetter } = METRICS[metric];
    const aim = trial.maximize === metric || (isMoreBetter && trial.minimize !== metric) ? 'maximize' : 'minimize';
    return { value: metric, aim, label: `${label} (${aim === 'maximize' ? 'more' : 'less'})` };
  });
  const choose = (metric: string): void =>
    changeTrial(shown, ({ minimize: _, maximize: __, ...rest }) => {
      const way = ways.find(({ value }) => value === metric);
      return way ? { ...rest, [way.aim]: metric } : rest;
    });
  return (
    <SelectField
      label="Then improve"
      value={trial.minimize ?? trial.maximize ?? ''}
      options={[NONE, ...ways]}
      onChange={choose}
    />
  );
}

export function TrialSetup({ shown }: { readonly shown: ShownTrial }): ReactNode {
  const { project, trial } = shown;
  const scene = fullScene(project);
  const { groups, seconds, seeds, goal } = fullTrial(trial);
  const usualRadius = usualGoalRadius(
    scene.groups.filter(({ id }) => groups.includes(id)),
    scene.scale,
  );
  const others = project.trials?.filter((other) => other !== trial) ?? [];
  const chooseGoal = (target: string): void =>
    trialEditor(shown, ['goal'], withMeasurable).onChange(target ? { ...trial.goal, target } : undefined);
  return (
    <>
      <TextField
        label="Trial id"
        value={trial.id}
        refusal={(id) => idRefusal(id, others)}
        {...trialEditor(shown, ['id'])}
      />
      <GroupChoice shown={shown} />
      <div className="field-pair">
        <NumberField
          label="For"
          name="Trial length"
          value={seconds}
          fallback={TRIAL_DEFAULTS.seconds}
          min={0.1}
          max={limits.trailSeconds}
          {...fieldMeasure('seconds', scene)}
          {...trialEditor(shown, ['seconds'])}
        />
        <NumberField
          label="Seeds"
          help="Each seed scatters the scene anew, and draws other random numbers."
          value={seeds}
          fallback={TRIAL_DEFAULTS.seeds}
          min={1}
          max={limits.seeds}
          {...fieldMeasure('count', scene)}
          {...trialEditor(shown, ['seeds'])}
        />
      </div>
      <SelectField
        label="Goal"
        value={goal?.target ?? ''}
        options={[NONE, ...idOptions(scene.targets)]}
        onChange={chooseGoal}
      />
      {goal && (
        <NumberField
          label="Reached within"
          help="An agent is measured until it is this near, with nothing solid in between."
          value={goal.within ?? usualRadius}
          fallback={usualRadius}
          min={limits.smallest}
          max={limits.largest}
          {...fieldMeasure('length', scene)}
          {...trialEditor(shown, ['goal', 'within'])}
        />
      )}
      {(scene.groups.length > 1 || trial.leader) && (
        <SelectField
          label="Leader"
          value={trial.leader ?? ''}
          options={[NONE, ...idOptions(scene.groups)]}
          onChange={(id) => trialEditor(shown, ['leader'], withMeasurable).onChange(id || undefined)}
        />
      )}
      <StateChoice shown={shown} />
      <PresetChoice shown={shown} />
    </>
  );
}
