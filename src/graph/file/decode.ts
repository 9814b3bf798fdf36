import { FILE_TOO_LARGE, limits } from '../../values/limits.ts';
import { ProjectError } from '../../values/wording.ts';
import { type Finding, warning } from '../model/problem.ts';

export interface Decoded {
  readonly text: string;
  readonly findings: Finding[];
}

const BYTE_ORDER_MARK = /^\uFEFF+/;
/** UTF-8 takes at most this many bytes for one UTF-16 unit. */
const MOST_BYTES_PER_UNIT = 3;

/** A project starts with an ASCII character, so a zero byte beside it gives UTF-16 away even with no mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Uint8Array): Decoded {
  try {
    return { text: new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes), findings: [] };
  } catch {
    const guess = warning([], 'The file is not UTF-8, so it was read as Windows-1252. Check any accented letters.');
    return { text: new TextDecoder('windows-1252').decode(bytes), findings: [guess] };
  }
}

export function exceedsFileLimit(content: string | Uint8Array): boolean {
  if (content.length > limits.fileBytes) return true;
  if (typeof content !== 'string' || content.length * MOST_BYTES_PER_UNIT <= limits.fileBytes) return false;
  return new TextEncoder().encode(content).length > limits.fileBytes;
}

/** A file's text, whichever way it was saved. */
export function decode(content: string | Uint8Array): Decoded {
  if (typeof content !== 'string' && !ArrayBuffer.isView(content)) {
    throw new ProjectError("parseProject takes a file's text or bytes. For an object, pass JSON.stringify of it.");
  }
  if (exceedsFileLimit(content)) throw new ProjectError(FILE_TOO_LARGE);
  const { text, findings } = typeof content === 'string' ? { text: content, findings: [] } : decodeBytes(content);
  if (text.slice(0, 8).includes('\0')) {
    throw new ProjectError(
      typeof content === 'string'
        ? 'This text holds zero bytes, as UTF-16 does when it is read as UTF-8. Pass the bytes of the file instead.'
        : 'This is not a Scurry project: it is not a text file.',
    );
  }
  return { text: text.replace(BYTE_ORDER_MARK, ''), findings };
}
