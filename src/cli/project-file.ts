// The one file that `scurry edit` reads and writes.
import { createHash, randomUUID } from 'node:crypto';
import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ProjectError } from '../graph/problem.ts';
import { NO_FILE } from '../graph/served-file.ts';
import { readBytes } from './read-project.ts';

export interface FileContent {
  readonly bytes: Uint8Array;
  readonly revision: string;
}

const DIGEST_LENGTH = 24;
const ANY_WRITER = 0o222;
const WRITE_FAULTS: Readonly<Record<string, string>> = {
  EACCES: 'You do not have permission to write it, or to write in its folder.',
  EPERM: 'You do not have permission to write it, or another program is holding it.',
  EROFS: 'Its disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENOENT: 'Its folder is gone.',
};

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

/**
 * Replaces the file in one step, keeping its permissions and any link to it. The usual packages for this miss a short
 * write on a full disk, and replace a read-only file, which is how some version control marks one that is not checked out.
 */
export async function writeAtomically(file: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const mode = (await stat(target).catch(() => undefined))?.mode;
  if (mode !== undefined && (mode & ANY_WRITER) === 0) throw new ProjectError('It is read-only.');
  const temporary = join(dirname(target), `.${basename(target).slice(0, DIGEST_LENGTH)}.${randomUUID()}.tmp`);
  try {
    if (mode !== undefined) await access(target, constants.W_OK);
    await writeFile(temporary, bytes, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) await chmod(temporary, mode);
    await rename(temporary, target);
  } catch (failure) {
    await rm(temporary, { force: true });
    const { code = '', message } = failure as NodeJS.ErrnoException;
    throw new ProjectError(WRITE_FAULTS[code] ?? message);
  }
}
