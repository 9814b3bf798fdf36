import { dequal } from 'dequal';
import { type Path, valueAt, withValueAt } from '../../values/json.ts';
import type { Preset, Project } from '../model/project.ts';
import { linked } from '../subgraphs/link.ts';
import { withVaried } from './address-edits.ts';
import { differences } from './differences.ts';
import { overlay, refusalOf } from './presets.ts';
import { type Place, resolveAddress } from './resolve-address.ts';
import { wireAt, withRoomToWait, withValueOrWaiting } from './waiting-values.ts';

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

/** Undefined when the address names no value. */
function placeAt(project: Project, address: string): Place | undefined {
  let place: Place | undefined;
  refusalOf(() => {
    place = resolveAddress(project, address);
  });
  return place;
}

function differsAt(first: Project, second: Project, address: string): boolean {
  const [before, after] = [placeAt(first, address), placeAt(second, address)];
  return before !== undefined && after !== undefined && !dequal(before.value, after.value);
}

/**
 * Edits the project as a preset shows it. The change is made twice: to Base, which keeps only its nodes, wires and the
 * like, and to what is shown, whose changed values go into the preset. So no value passes from one to the other.
 */
export function editUnderPreset(base: Project, preset: Preset, change: (project: Project) => Project): Project {
  const shown = linked(overlay(base, preset).project);
  const wanted = linked(change(shown));
  let edited = linked(change(base));
  for (const { path, base: value } of differences(base, edited)) edited = restored(edited, path, value);

  const own = [...differences(shown, wanted)].filter(({ address }) => differsAt(edited, wanted, address));
  const values = Object.fromEntries(own.map(({ address, edited: value }) => [address, value ?? null]));
  const kept = Object.entries(preset.set).filter(
    ([address]) => address in values || !differsAt(shown, wanted, address),
  );
  const set = { ...Object.fromEntries(kept), ...values };
  return withPresets(edited, (other) => (other.id === preset.id ? { ...other, set } : other));
}

/** Makes a preset's values and trials Base's own. The other presets still show what they showed. */
export function applyPreset(base: Project, preset: Preset): Project {
  const applied = overlay(base, preset).project;
  const withoutIt = withValueAt(applied, ['presets', base.presets?.indexOf(preset) ?? 0], undefined);
  const trials = base.trials?.map((trial) =>
    trial.preset === preset.id ? withValueAt(trial, ['preset'], undefined) : trial,
  );
  return withPresets(withValueAt(withoutIt, ['trials'], trials), (other) => {
    const { project: shown, faults } = overlay(base, other);
    const changed = Array.from(differences(applied, shown), ({ address, edited }) => [address, edited ?? null]);
    return { ...other, set: Object.fromEntries([...faultyEntries(other, faults), ...changed]) };
  });
}

function fits(project: Project, address: string, value: unknown): boolean {
  return refusalOf(() => withValueOrWaiting(project, address, value)) === undefined;
}

/** Every address that the project's presets, trials and sliders hold, with a value that it is given. */
function addressedValues({ presets = [], trials = [], preview }: Project): [string, unknown][] {
  const ranges = [
    ...trials.flatMap(({ vary = {} }) => Object.entries(vary)),
    ...(preview?.sliders ?? []).map(({ address, range }) => [address, range] as const),
  ];
  return [
    ...presets.flatMap(({ set }) => Object.entries(set)),
    ...ranges.map(([address, [low]]): [string, unknown] => [address, low]),
  ];
}

/**
 * Drops from presets, trials and sliders the addresses that an edit has just left with nothing to name. Those of an input
 * that it has wired stay, to wait behind the wire.
 */
export function withoutStaleAddresses(before: Project, edited: Project): Project {
  const after = addressedValues(edited)
    .filter(([address, value]) => wireAt(edited, address) && (!wireAt(before, address) || fits(before, address, value)))
    .reduce((project, [address]) => withRoomToWait(project, address), edited);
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
