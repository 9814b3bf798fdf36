// A fragment holds Base's values, and beside them what each preset gives its nodes.

import { withValueAt } from '../../values/json.ts';
import { overlay, refusalOf } from '../address/presets.ts';
import { withValueOrWaiting } from '../address/waiting-values.ts';
import type { Preset, Project } from '../model/project.ts';

/** The entries of a preset's values whose address starts with a brain and a node that `isWanted` picks. */
export function valuesFor(set: Preset['set'], isWanted: (brain: string, node: string) => boolean): Preset['set'] {
  const entries = Object.entries(set).filter(([address]) => {
    const [brain = '', node = ''] = address.split('.');
    return isWanted(brain, node);
  });
  return Object.fromEntries(entries);
}

function namesakeIn({ presets }: Project, preset: Preset | undefined): Preset | undefined {
  return presets?.find(({ id, label }) => id === preset?.id && label === preset.label);
}

/**
 * Rewrites a fragment so that, in a project that shows this preset or Base, its nodes have the values that were on the
 * screen when they were copied. The project's other presets still give them what they gave the originals.
 */
export function asItWasCopied(fragment: Project, project: Project, shownPreset: Preset | undefined): Project {
  const copiedUnder = fragment.presets?.find(({ id }) => id === fragment.preview?.preset);
  const otherPresets = (fragment.presets ?? []).filter((preset) => preset !== namesakeIn(fragment, shownPreset));
  if (copiedUnder && !namesakeIn(project, copiedUnder))
    return {
      ...overlay(fragment, copiedUnder).project,
      presets: otherPresets.filter((preset) => preset !== copiedUnder),
    };

  // The project has the subgraphs already, and what is inside them is shared with their other uses.
  const set = valuesFor(copiedUnder?.set ?? {}, (brain) => brain === fragment.brains?.[0]?.id);
  if (!shownPreset) return overlay(fragment, { id: '', set }).project;
  const inside = valuesFor(namesakeIn(fragment, shownPreset)?.set ?? {}, (brain) => brain !== fragment.brains?.[0]?.id);
  return { ...fragment, presets: [...otherPresets, { ...shownPreset, set: { ...inside, ...set } }] };
}

/**
 * A preset of the same name gives the copies the values that it gave their originals, so a cut and paste loses none.
 * `copyOf` gives the address of a copy, if there is one. `leftOut` are the presets whose values found no place.
 */
export function withPresetValues(
  project: Project,
  fragment: Project,
  copyOf: (address: string) => string | undefined,
): { project: Project; leftOut: Preset[] } {
  const added = new Map<Preset | undefined, Preset['set']>();
  const leftOut = (fragment.presets ?? []).filter((preset) => {
    const namesake = namesakeIn(project, preset);
    const offered = Object.entries(preset.set).flatMap(([address, value]): [string, unknown][] => {
      const copy = copyOf(address);
      return copy === undefined ? [] : [[copy, value]];
    });
    const fitting = offered.filter((entry) => namesake && !refusalOf(() => withValueOrWaiting(project, ...entry)));
    added.set(namesake, Object.fromEntries(fitting));
    return fitting.length < offered.length;
  });
  const presets = project.presets?.map((preset) => ({ ...preset, set: { ...preset.set, ...added.get(preset) } }));
  return { project: withValueAt(project, ['presets'], presets), leftOut };
}
