// A file's content, with the revision by which a change to it is noticed.
import { createHash } from 'node:crypto';
import { NO_FILE } from '../graph/file/served-file.ts';
import { ProjectError } from '../values/wording.ts';
import { readBytes } from './read-project.ts';

export interface FileContent {
  readonly bytes: Uint8Array;
  readonly revision: string;
}

const DIGEST_LENGTH = 24;

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, DIGEST_LENGTH);
}

export async function readContent(file: string): Promise<FileContent> {
  try {
    const bytes = await readBytes(file);
    return { bytes, revision: digestOf(bytes) };
  } catch (failure) {
    const isMissing = failure instanceof ProjectError && (failure.cause as NodeJS.ErrnoException).code === 'ENOENT';
    if (isMissing) return { bytes: new Uint8Array(), revision: NO_FILE };
    throw failure;
  }
}
