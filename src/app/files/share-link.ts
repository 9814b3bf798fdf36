// A link holds a whole project after `#project=`: its JSON, compressed as zlib, in base64url. The checksum of zlib is
// what finds a link that was cut short.
import { strToU8, zlibSync } from 'fflate';
import type { Project } from '../../graph/model/project.ts';
import { limits } from '../../values/limits.ts';
import { ProjectError } from '../../values/wording.ts';

export const LINK_PREFIX = '#project=';
/** Firefox opens no address that is much longer. */
export const LONGEST_LINK = 1_000_000;

/** Compressed data can grow a thousand times, so it is unpacked in slices, and the size is checked after each. */
const SLICE_BYTES = 1024;
const DAMAGED = 'It is cut off or damaged. Chat and mail programs cut long links: ask for it again, or for the file.';

/** The browser's own compression must be awaited, and after that Safari no longer lets the click copy the link. */
export function packLink(project: Project): string {
  const bytes = zlibSync(strToU8(JSON.stringify(project)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** What follows the prefix in some text, without the full stop or bracket that a message may have put after it. */
export function packedIn(text: string): string | undefined {
  const start = text.indexOf(LINK_PREFIX);
  return start < 0 ? undefined : /^[\w-]*/.exec(text.slice(start + LINK_PREFIX.length))?.[0];
}

function inSlices(packed: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  let sent = 0;
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(sent, sent + SLICE_BYTES));
      sent += SLICE_BYTES;
      if (sent >= bytes.length) controller.close();
    },
  });
}

/** The project's bytes. Throws a `ProjectError` for a link that is damaged, or too large. */
export async function unpackLink(packed: string): Promise<Uint8Array> {
  let size = 0;
  const withinLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > limits.fileBytes) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const stream = inSlices(packed).pipeThrough(new DecompressionStream('deflate')).pipeThrough(withinLimit);
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new ProjectError(
      size > limits.fileBytes ? 'It unpacks to more than the limit of 16 MB for a project.' : DAMAGED,
    );
  }
}
