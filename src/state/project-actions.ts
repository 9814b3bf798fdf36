// Edits of the project's lists, for the panels and the commands alike.

import { presetTitles } from '../graph/address/presets.ts';
import { appended, withNewBrain, withNewGroup } from '../graph/edit/scene-edits.ts';
import { freshId, freshTitle } from '../graph/model/ids.ts';
import { choosePreset, chosenPreset, currentProject, editBase, useDocument } from './document.ts';
import { focusBrain, focusGroup } from './focus.ts';
import { leaveTour } from './tour.ts';
import { editorAt } from './value-editor.ts';

const RANDOM_SEEDS = 9999;

export function addGroup(): void {
  editBase(withNewGroup);
  focusGroup(currentProject().scene?.groups?.at(-1)?.id ?? '');
}

/** A blank one, or a copy of this one. */
export function addBrain(originalId?: string): void {
  editBase((base) =>
    withNewBrain(
      base,
      base.brains?.find(({ id }) => id === originalId),
    ),
  );
  focusBrain(currentProject().brains?.at(-1)?.id ?? '');
}

export function switchPreset(id: string | undefined): void {
  leaveTour();
  choosePreset(id);
}

/** It starts as a copy of what is shown. */
export function addPreset(): void {
  const state = useDocument.getState();
  const presets = state.committed.presets ?? [];
  const preset = {
    id: freshId('preset', presets),
    label: freshTitle(`Preset ${presets.length + 1}`, presetTitles(presets)),
    set: chosenPreset(state)?.set ?? {},
  };
  editBase((base) => appended(base, ['presets'], preset));
  switchPreset(preset.id);
}

export function tryAnotherSeed(): void {
  editorAt(['scene', 'seed']).onChange(Math.ceil(Math.random() * RANDOM_SEEDS));
}
