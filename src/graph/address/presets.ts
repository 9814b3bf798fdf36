// A preset is an overlay: the values in which it differs from Base, by address.

import { ProjectError, quote, suggest } from '../../values/wording.ts';
import { error, type Finding, warning } from '../model/problem.ts';
import type { Preset, Project, Slider } from '../model/project.ts';
import { withAddress } from './address.ts';
import { isWaiting, withValueOrWaiting } from './waiting-values.ts';

export function presetTitle({ id, label }: Preset): string {
  return label || id;
}

/** Why a change is refused, if it is. */
export function refusalOf(change: () => unknown): string | undefined {
  try {
    change();
    return undefined;
  } catch (failure) {
    if (failure instanceof ProjectError) return failure.message;
    throw failure;
  }
}

/** Throws a `ProjectError` when there is no such preset, or one of its values is wrong. */
export function withPreset(project: Project, id: string): Project {
  const presets = project.presets ?? [];
  const preset = presets.find((candidate) => candidate.id === id);
  if (!preset) {
    const ids = presets.map((other) => other.id);
    throw new ProjectError(`There is no preset ${quote(id)}.${suggest(String(id), ids)}`);
  }
  return Object.entries(preset.set).reduce(
    (edited, [address, value]) => withValueOrWaiting(edited, address, value),
    project,
  );
}

/** Lays over the project those of a preset's values that fit, and gives the reason for each that does not. */
export function overlay(project: Project, { set }: Preset): { project: Project; faults: Map<string, string> } {
  const faults = new Map<string, string>();
  let edited = project;
  for (const [address, value] of Object.entries(set)) {
    const refusal = refusalOf(() => {
      edited = withValueOrWaiting(edited, address, value);
    });
    if (refusal !== undefined) faults.set(address, refusal);
  }
  return { project: edited, faults };
}

/** Why a slider cannot set its address to both ends of its range, if it cannot. */
export function sliderRefusal(project: Project, { address, range }: Slider): string | undefined {
  return refusalOf(() => range.map((value) => withAddress(project, address, value)));
}

/** Checks the addresses that presets and sliders hold. */
export function* checkAddresses(project: Project): Generator<Finding> {
  for (const [index, preset] of (project.presets ?? []).entries()) {
    for (const [address, cause] of overlay(project, preset).faults)
      yield error(['presets', index, 'set', address], cause);
  }
  for (const [index, slider] of (project.preview?.sliders ?? []).entries()) {
    const refusal = sliderRefusal(project, slider);
    if (refusal !== undefined && !isWaiting(project, slider.address))
      yield warning(['preview', 'sliders', index], refusal);
  }
}

/** Base's, and those of the presets. */
export function presetTitles(presets: readonly Preset[]): string[] {
  return ['Base', ...presets.map(presetTitle)];
}

/** Why a preset cannot be given this label, if it cannot. With none, its id is its title. */
export function labelRefusal(presets: readonly Preset[], preset: Preset, label: string): string | undefined {
  const title = presetTitle({ ...preset, label });
  const others = presetTitles(presets.filter((other) => other !== preset));
  const isTaken = others.some((other) => other.toLowerCase() === title.toLowerCase());
  return isTaken && title !== presetTitle(preset) ? `The name ${quote(title)} is taken.` : undefined;
}
