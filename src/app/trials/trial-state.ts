// Which trial is on show, and the edits of it.

import { useMemo } from 'react';
import { create } from 'zustand';
import { refusalOf } from '../../graph/address/presets.ts';
import { type Values, withValues } from '../../graph/address/ranges.ts';
import { trialFaults } from '../../graph/check/check-trials.ts';
import type { Project, Trial } from '../../graph/model/project.ts';
import { fullTrial, withNewTrial, withPreviewedTrial } from '../../graph/model/trials.ts';
import { stopTarget } from '../../replay/trail-plan.ts';
import { steeringGroupFor } from '../../scene/spawning.ts';
import {
  beginGesture,
  chosenPreset,
  currentProject,
  dropTentativeEdit,
  edit,
  editBase,
  editTentatively,
  endGesture,
  useDocument,
} from '../../state/document.ts';
import { blockerOf } from '../../state/findings.ts';
import { focusGroup, groupIndex, useFocus } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { restart, usePlayback } from '../../state/playback.ts';
import type { ValueEditor } from '../../state/value-editor.ts';
import type { Subject } from '../../trials/verdict.ts';
import { type Path, withValueAt } from '../../values/json.ts';

export type TrialView = 'results' | 'sweep' | 'tune';

const atOpening = { index: 0, view: 'results' as TrialView };
export const useTrials = create<typeof atOpening>()(() => atOpening);

useDocument.subscribe(({ generation }, before) => {
  if (generation !== before.generation) useTrials.setState(atOpening);
});

/** A trial as it is written, and where. */
export interface ShownTrial {
  readonly project: Project;
  readonly trial: Trial;
  readonly index: number;
}

export function useShownTrial(): ShownTrial | undefined {
  const project = useDocument((state) => state.project);
  const index = Math.min(
    useTrials((state) => state.index),
    (project.trials?.length ?? 0) - 1,
  );
  const trial = project.trials?.[index];
  return useMemo(() => trial && { project, trial, index }, [project, trial, index]);
}

/** What there is to run, or else why it cannot be run. */
export function subjectOf({ project, trial, index }: ShownTrial): Subject | string {
  if (blockerOf(project)) return "The trial waits until the project's problems are mended.";
  return trialFaults(project, index)[0]?.cause ?? { project, trial: fullTrial(trial) };
}

/** A trial belongs to Base, whichever preset is shown. */
export function changeTrial({ index, trial }: ShownTrial, change: (trial: Trial) => Trial | undefined): void {
  editBase((base) => {
    const changed = change(base.trials?.[index] ?? trial);
    const edited = withValueAt(base, ['trials', index], changed);
    return base.preview?.trial === trial.id ? withPreviewedTrial(edited, changed?.id) : edited;
  });
}

export function trialEditor<Value>(
  shown: ShownTrial,
  path: Path,
  tidy = (trial: Trial): Trial => trial,
): ValueEditor<Value> {
  return {
    onTentative: (value) => editTentatively((project) => withValueAt(project, ['trials', shown.index, ...path], value)),
    onChange: (value) => changeTrial(shown, (trial) => tidy(withValueAt(trial, path, value))),
    onCancel: dropTentativeEdit,
  };
}

export function addTrial(): void {
  const project = currentProject();
  const index = steeringGroupFor(project.scene?.groups ?? [], groupIndex(project, useFocus.getState()));
  const group = project.scene?.groups?.[index];
  if (group) editBase((base) => withNewTrial(base, group.id, stopTarget(project, index) ?? undefined));
  else remark('Add a group first, in Scene settings.');
  useTrials.setState({ index: project.trials?.length ?? 0, view: 'results' });
}

/** As one step of the history. */
export function applyValues(values: Values): void {
  const refusal = refusalOf(() => edit((project) => withValues(project, values)));
  if (refusal) remark(`Not applied. ${refusal}`);
}

/** Sets the preview up to draw just what the trial ran on this seed. */
export function openRun({ trial }: Subject, seed: number): void {
  const [groupId = ''] = trial.groups;
  focusGroup(groupId);
  beginGesture();
  // A preset gets the seed only if it has one of its own already.
  const change = chosenPreset(useDocument.getState())?.set['scene.seed'] === undefined ? editBase : edit;
  change((project) => withValueAt(project, ['scene', 'seed'], seed));
  editBase((base) => withPreviewedTrial(base, trial.id));
  endGesture();
  usePlayback.setState({ mode: 'trail' });
  restart();
}
