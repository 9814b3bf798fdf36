import { withAddress } from './address.ts';
import { withValueAt } from './json.ts';
import { refusalOf } from './presets.ts';
import type { Preset, Project } from './project.ts';

/** A preset's values for these nodes of one brain, addressed to their new ids in another. */
export function movedValues(
  set: Preset['set'],
  from: string,
  to: string,
  ids: ReadonlyMap<string, string>,
): [string, unknown][] {
  return Object.entries(set).flatMap(([address, value]): [string, unknown][] => {
    const [brain, node = '', ...rest] = address.split('.');
    return brain === from && ids.has(node) ? [[[to, ids.get(node), ...rest].join('.'), value]] : [];
  });
}

/** A preset of the same name gives the copies the values that it gave their originals, so a cut and paste loses none. */
export function withPresetValues(
  project: Project,
  brainId: string,
  fragment: Project,
  ids: ReadonlyMap<string, string>,
): Project {
  const presets = project.presets?.map((preset) => {
    const { set = {} } = fragment.presets?.find(({ id, label }) => id === preset.id && label === preset.label) ?? {};
    const fitting = movedValues(set, fragment.brains?.[0]?.id ?? '', brainId, ids).filter(
      (entry) => !refusalOf(() => withAddress(project, ...entry)),
    );
    return { ...preset, set: { ...preset.set, ...Object.fromEntries(fitting) } };
  });
  return withValueAt(project, ['presets'], presets);
}
