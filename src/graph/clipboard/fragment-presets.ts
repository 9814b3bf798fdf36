// A fragment holds Base's values, and beside them what each preset gives its nodes.

import { dequal } from 'dequal';
import { withValueAt } from '../../values/json.ts';
import { overlay, presetTitle, refusalOf } from '../address/presets.ts';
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

/** A preset that has been renamed since the copy was made is still the same preset. */
export function withPresentLabels(fragment: Project, project: Project, earlier: readonly Project[]): Project {
  const presets = fragment.presets?.map((preset) => {
    const present = project.presets?.find(({ id }) => id === preset.id);
    return present && earlier.some((version) => namesakeIn(version, preset))
      ? { ...preset, label: present.label }
      : preset;
  });
  return { ...fragment, presets };
}

function copiedUnder({ presets, preview }: Project): Preset | undefined {
  return presets?.find(({ id }) => id === preview?.preset);
}

/**
 * Base and each preset keep their own values. But where the project lacks the preset that the fragment was copied
 * under, the values that were on the screen become Base's.
 */
export function asItWasCopied(fragment: Project, project: Project, shownPreset: Preset | undefined): Project {
  const then = copiedUnder(fragment);
  if (!then || namesakeIn(project, then)) return fragment;
  const presets = fragment.presets?.filter((preset) => preset !== then && preset !== namesakeIn(fragment, shownPreset));
  return { ...overlay(fragment, then).project, presets, preview: undefined };
}

/** Says so if the copies show other values under this preset, or Base, than the originals did as they were copied. */
export function otherValuesRemark(fragment: Project, shownPreset: Preset | undefined): string | false {
  const then = copiedUnder(fragment);
  if (dequal(then?.set ?? {}, namesakeIn(fragment, shownPreset)?.set ?? {})) return false;
  const title = (preset: Preset | undefined): string => (preset ? presetTitle(preset) : 'Base');
  return `Copied under ${title(then)}. Here the copies show the values that they have in ${title(shownPreset)}.`;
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
