import { dequal } from 'dequal/lite';
import { withAddress } from './address.ts';
import { differences } from './differences.ts';
import { type Path, valueAt, withValueAt } from './json.ts';
import { overlay, refusalOf } from './presets.ts';
import type { Preset, Project } from './project.ts';
import { withVaried } from './rename.ts';
import { resolveAddress } from './resolve-address.ts';

/** Puts a value back. If there was none, an object that this leaves empty goes too. */
function restored(project: Project, path: Path, value: unknown): Project {
  const edited = withValueAt(project, path, value);
  const holder = path.slice(0, -1);
  return value === undefined && dequal(valueAt(edited, holder), {}) ? withValueAt(edited, holder, undefined) : edited;
}

function withPresets(project: Project, change: (preset: Preset) => Preset): Project {
  return project.presets ? { ...project, presets: project.presets.map(change) } : project;
}

/** A value that does not fit is a problem for the user to mend, and must not vanish when its preset is rewritten. */
function faultyEntries({ set }: Preset, faults: ReadonlyMap<string, string>): [string, unknown][] {
  return Object.entries(set).filter(([address]) => faults.has(address));
}

/** Edits the project as a preset shows it. Values go into the preset; nodes, wires and the rest go into Base. */
export function editUnderPreset(base: Project, preset: Preset, change: (shown: Project) => Project): Project {
  const { project: shown, faults } = overlay(base, preset);
  const edited = change(shown);
  const set = Object.fromEntries(faultyEntries(preset, faults));
  let next = edited;
  for (const { address, path, base: baseValue, edited: value } of differences(base, edited)) {
    next = restored(next, path, baseValue);
    if (!dequal(resolveAddress(base, address).value, resolveAddress(edited, address).value))
      set[address] = value ?? null;
  }
  return withPresets(next, (other) => (other.id === preset.id ? { ...other, set } : other));
}

/** Makes a preset's values Base's own. The other presets still show what they showed. */
export function applyPreset(base: Project, preset: Preset): Project {
  const applied = overlay(base, preset).project;
  const withoutIt = withValueAt(applied, ['presets', base.presets?.indexOf(preset) ?? 0], undefined);
  return withPresets(withoutIt, (other) => {
    const { project: shown, faults } = overlay(base, other);
    const changed = Array.from(differences(applied, shown), ({ address, edited }) => [address, edited ?? null]);
    return { ...other, set: Object.fromEntries([...faultyEntries(other, faults), ...changed]) };
  });
}

/** Drops from presets, trials and sliders the addresses that an edit has just left with nothing to name. */
export function withoutStaleAddresses(before: Project, after: Project): Project {
  const fits = (project: Project, address: string, value: unknown): boolean =>
    refusalOf(() => withAddress(project, address, value)) === undefined;
  const isKept = (address: string, value: unknown): boolean =>
    fits(after, address, value) || !fits(before, address, value);
  const varied = withVaried(after, (entry) => (isKept(entry[0], entry[1][0]) ? [entry] : []));
  const mended = withPresets(varied, (preset) => {
    const kept = Object.entries(preset.set).filter(([address, value]) => isKept(address, value));
    return kept.length === Object.keys(preset.set).length ? preset : { ...preset, set: Object.fromEntries(kept) };
  });
  const sliders = after.preview?.sliders ?? [];
  const keptSliders = sliders.filter(({ address, range }) => isKept(address, range[0]));
  return keptSliders.length === sliders.length ? mended : withValueAt(mended, ['preview', 'sliders'], keptSliders);
}
