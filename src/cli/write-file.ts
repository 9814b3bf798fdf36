// How every command writes a file. The usual packages for this miss a short write on a full disk, and replace a
// read-only file, which is how some version control marks one that is not checked out.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { access, chmod, constants, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ProjectError } from '../values/wording.ts';
import { digestOf, readContent } from './revisions.ts';

const ANY_WRITER = 0o222;
const WRITE_FAULTS: Readonly<Record<string, string>> = {
  EACCES: 'You do not have permission to write it, or to write in its folder.',
  EPERM: 'You do not have permission to write it, or another program is holding it.',
  EROFS: 'Its disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENOENT: 'There is no such folder.',
  ENOTDIR: 'There is no such folder.',
  ELOCKED: 'Another Scurry is still writing it.',
};

/** A lock that has not been renewed for this long was left by a crash, and is taken over. */
const STALE_MILLISECONDS = 5000;
/** Long enough to outwait such a lock. */
const RETRIES = { retries: 300, factor: 1, minTimeout: 50 };

// Node ignores this signal, so that a write past `ulimit -f` is an error. The library would die of it, if it alone listened.
process.on('SIGXFSZ', () => undefined);

/**
 * Takes turns with other callers, in any process. Two can still overlap: when both take over one stale lock, or when
 * one was suspended while it held the lock. The work must be safe then too, so a lock that is lost is not a failure.
 */
async function withLock<Result>(lockPath: string, work: () => Promise<Result>): Promise<Result> {
  // Loading it hooks Ctrl+C, which could then no longer stop a command that is busy with a run.
  const { lock } = await import('proper-lockfile');
  const release = await lock(lockPath, {
    lockfilePath: lockPath,
    realpath: false,
    stale: STALE_MILLISECONDS,
    retries: RETRIES,
    onCompromised: () => undefined,
  });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}

function explain({ code = '', message }: NodeJS.ErrnoException): never {
  throw new ProjectError(WRITE_FAULTS[code] ?? message);
}

/** Where a link leads, or else the file itself. */
export function targetOf(file: string): Promise<string> {
  return realpath(file).catch(() => file);
}

/** How the paths of a file's lock and temporaries begin. Its own name may be too long to add to. */
function scratchStem(target: string): string {
  return join(dirname(target), `.scurry-${digestOf(basename(target))}`);
}

function newTemporary(target: string): string {
  return `${scratchStem(target)}.${randomUUID()}.tmp`;
}

async function removeOtherTemporaries(target: string, own: string): Promise<void> {
  const folder = dirname(target);
  const stem = scratchStem(target);
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  const others = paths.filter((path) => path.startsWith(stem) && path.endsWith('.tmp') && path !== own);
  await Promise.all(others.map((path) => rm(path, { force: true })));
}

/** Throws a `ProjectError` that says why the file could not be written now. */
export async function requireWritable(file: string): Promise<void> {
  const target = await targetOf(file);
  const present = await stat(target).catch((fault: NodeJS.ErrnoException) =>
    fault.code === 'ENOENT' ? undefined : explain(fault),
  );
  if (present) {
    if (!present.isFile()) throw new ProjectError('It is not a plain file.');
    if ((present.mode & ANY_WRITER) === 0) throw new ProjectError('It is read-only.');
    await access(target, constants.W_OK).catch(explain);
  }
  // A folder's permissions do not tell all, on Windows or for root, so it is tried.
  const probe = newTemporary(target);
  await writeFile(probe, '', { flag: 'wx' }).catch(explain);
  await rm(probe, { force: true });
}

async function replace(target: string, bytes: Uint8Array, revision: string | undefined): Promise<boolean> {
  const mode = (await stat(target).catch(() => undefined))?.mode;
  const temporary = newTemporary(target);
  try {
    await writeFile(temporary, bytes, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) await chmod(temporary, mode);
    // This clears up after a crash. Coming before the check, it also means that a writer who has lost the lock to us
    // either has renamed already, which the check sees, or has nothing left to rename.
    await removeOtherTemporaries(target, temporary);
    if (revision !== undefined && revision !== (await readContent(target)).revision) return false;
    await rename(temporary, target);
    return true;
  } catch (failure) {
    const wasOvertaken = (failure as NodeJS.ErrnoException).code === 'ENOENT' && existsSync(dirname(target));
    if (wasOvertaken && revision !== undefined) return false;
    throw failure;
  } finally {
    await rm(temporary, { force: true });
  }
}

/**
 * Replaces the file in one step, keeping its permissions and any link to it. Given a revision, it writes only over that
 * one, and otherwise gives false. Of several writers from one revision, in any processes, only one succeeds.
 */
export async function writeAtomically(file: string, bytes: Uint8Array, revision?: string): Promise<boolean> {
  await requireWritable(file);
  const target = await targetOf(file);
  return withLock(`${scratchStem(target)}.lock`, () => replace(target, bytes, revision)).catch(explain);
}
