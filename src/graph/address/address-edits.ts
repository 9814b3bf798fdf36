// Rewrites the addresses that presets, trials and sliders hold, so that they follow an edit of what they name.

import type { Vector } from '../../math/vector.ts';
import { withValueAt } from '../../values/json.ts';
import type { Preset, Project, Trial } from '../model/project.ts';

type Entry = [address: string, value: unknown];

export function withPresetSets(project: Project, change: (entry: Entry) => Entry[]): Project {
  const changed = (preset: Preset): Preset => ({
    ...preset,
    set: Object.fromEntries(Object.entries(preset.set).flatMap(change)),
  });
  return withValueAt(project, ['presets'], project.presets?.map(changed));
}

export function withVaried(project: Project, change: (entry: [string, Vector]) => [string, Vector][]): Project {
  const changed = (trial: Trial): Trial =>
    trial.vary ? { ...trial, vary: Object.fromEntries(Object.entries(trial.vary).flatMap(change)) } : trial;
  return project.trials?.some(({ vary }) => vary) ? { ...project, trials: project.trials.map(changed) } : project;
}

/** Changes the addresses of presets, trials and sliders. One may become several, or with undefined none. */
export function withMappedAddresses(
  project: Project,
  change: (address: string) => string | string[] | undefined,
): Project {
  const changed = (address: string): string[] => [change(address) ?? []].flat();
  const moved = <Value>([address, value]: [string, Value]): [string, Value][] =>
    changed(address).map((next) => [next, value]);
  const edited = withVaried(withPresetSets(project, moved), moved);
  const sliders = project.preview?.sliders?.flatMap((slider) =>
    changed(slider.address).map((address) => ({ ...slider, address })),
  );
  if (!sliders) return edited;
  // Two addresses may have become one.
  const distinct = new Map(sliders.map((slider) => [JSON.stringify(slider), slider]));
  return withValueAt(edited, ['preview', 'sliders'], [...distinct.values()]);
}

/** Every address under one place goes to the same address under another. */
export function withMovedAddresses(project: Project, from: string, to: string): Project {
  return withMappedAddresses(project, (address) =>
    `${address}.`.startsWith(`${from}.`) ? to + address.slice(from.length) : address,
  );
}

/** Each preset gives a copy the values that it gives the original. `except` are the fields in which the two differ. */
export function withCopiedValues(project: Project, original: string, copy: string, except: string[] = []): Project {
  return withPresetSets(project, ([address, value]): Entry[] => {
    const within = address.slice(original.length);
    const isCopied = address.startsWith(`${original}.`) && !except.includes(within.split('.')[1] ?? '');
    return [address, ...(isCopied ? [copy + within] : [])].map((place) => [place, value]);
  });
}
