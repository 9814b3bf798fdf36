// Changes numbers in a file's own text, and leaves every other byte as it was.
import { dequal } from 'dequal/lite';
import { applyEdits, modify } from 'jsonc-parser';
import { type Values, withValues } from '../../graph/address/ranges.ts';
import { resolveAddress } from '../../graph/address/resolve-address.ts';
import { encodingOf } from '../../graph/file/decode.ts';
import { openProject } from '../../graph/file/open.ts';
import { valueAt } from '../../values/json.ts';
import { ProjectError } from '../../values/wording.ts';

export function withValuesInText(bytes: Uint8Array, values: Values): Buffer {
  const { project } = openProject(bytes);
  const edited = withValues(project, values);
  const encoding = encodingOf(bytes);
  const swapped = (buffer: Buffer): Buffer => (encoding === 'utf-16be' ? buffer.swap16() : buffer);
  // Latin-1 gives every byte back, and what is changed is ASCII.
  const readAs = encoding === 'utf-8' ? 'latin1' : 'utf16le';
  const whole = swapped(Buffer.from(bytes)).toString(readAs);
  const [mark = ''] = /^(\uFEFF|\xEF\xBB\xBF)*/.exec(whole) ?? [];
  const text = Object.keys(values).reduce((before, address) => {
    const place = resolveAddress(project, address);
    const { path } = place.missingList ?? place;
    return applyEdits(before, modify(before, [...path], valueAt(edited, path), {}));
  }, whole.slice(mark.length));
  const written = swapped(Buffer.from(mark + text, readAs));
  if (!dequal(openProject(written).project, JSON.parse(JSON.stringify(edited))))
    throw new ProjectError('A field that is to be tuned is given twice. Remove one of the two.');
  return written;
}
