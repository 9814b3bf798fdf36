// Writes tuned values into a project's file, and leaves every other byte as it was.
import { dequal } from 'dequal';
import { applyEdits, modify } from 'jsonc-parser';
import { withPreset } from '../../graph/address/presets.ts';
import { type Values, withValues } from '../../graph/address/ranges.ts';
import { resolveAddress } from '../../graph/address/resolve-address.ts';
import { encodingOf } from '../../graph/file/decode.ts';
import { openProject } from '../../graph/file/open.ts';
import type { Project } from '../../graph/model/project.ts';
import { type Path, valueAt, withValueAt } from '../../values/json.ts';
import { ProjectError } from '../../values/wording.ts';

/** The project with its new values, and the places in its file that change. */
interface Rewrite {
  readonly edited: Project;
  readonly paths: readonly Path[];
}

function inBase(project: Project, values: Values): Rewrite {
  const places = Object.keys(values).map((address) => resolveAddress(project, address));
  return { edited: withValues(project, values), paths: places.map((place) => (place.missingList ?? place).path) };
}

function inPreset(project: Project, values: Values, id: string): Rewrite {
  // This throws if the preset is gone, or the values do not fit it.
  withValues(withPreset(project, id), values);
  const set = ['presets', project.presets?.findIndex((preset) => preset.id === id) ?? 0, 'set'];
  const edited = Object.entries(values).reduce(
    (sofar, [address, value]) => withValueAt(sofar, [...set, address], value),
    project,
  );
  return { edited, paths: Object.keys(values).map((address) => [...set, address]) };
}

/** With a preset's id, the values go into that preset and Base stays as it is. */
export function withValuesInText(bytes: Uint8Array, values: Values, preset?: string): Buffer {
  const { project } = openProject(bytes);
  const { edited, paths } = preset === undefined ? inBase(project, values) : inPreset(project, values, preset);
  const encoding = encodingOf(bytes);
  const swapped = (buffer: Buffer): Buffer => (encoding === 'utf-16be' ? buffer.swap16() : buffer);
  // Latin-1 gives every byte back, and what is changed is ASCII.
  const readAs = encoding === 'utf-8' ? 'latin1' : 'utf16le';
  const whole = swapped(Buffer.from(bytes)).toString(readAs);
  const [mark = ''] = /^(\uFEFF|\xEF\xBB\xBF)*/.exec(whole) ?? [];
  const text = paths.reduce<string>(
    (before, path) => applyEdits(before, modify(before, [...path], valueAt(edited, path), {})),
    whole.slice(mark.length),
  );
  const written = swapped(Buffer.from(mark + text, readAs));
  if (!dequal(openProject(written).project, JSON.parse(JSON.stringify(edited))))
    throw new ProjectError('A field that is to be tuned is given twice. Remove one of the two.');
  return written;
}
