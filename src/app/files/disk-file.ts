// A file on disk that can be read again and written, by either of the two ways to one.

import { NO_FILE, REVISION_HEADER, SERVED_FILE_TAG, servedPath } from '../../graph/file/served-file.ts';
import type { Home } from '../../state/document.ts';
import { readBytes } from '../../state/file-reading.ts';
import { ProjectError } from '../../values/wording.ts';

/** Each method throws a `ProjectError` that says why it could not. */
export interface DiskFile {
  /** Changes whenever the file does. `NO_FILE` while there is none. */
  revision(): Promise<string>;
  read(): Promise<{ readonly bytes: Uint8Array; readonly revision: string }>;
  /** Asks the user's leave, if the browser wants that. */
  allowWriting(): Promise<void>;
  /** Replaces that revision, and gives the new one. */
  write(text: string, revision: string): Promise<string>;
}

type AskingHandle = FileSystemFileHandle & { requestPermission?(options: { mode: string }): Promise<PermissionState> };

const SERVER_PATIENCE_MILLISECONDS = 15_000;

export function revisionOf({ lastModified, size }: File): string {
  return `${lastModified} ${size}`;
}

function explain({ message }: Error): never {
  throw new ProjectError(message);
}

function throughHandle(handle: AskingHandle): DiskFile {
  const revision = (): Promise<string> =>
    handle
      .getFile()
      .then(revisionOf, (failure: Error) => (failure.name === 'NotFoundError' ? NO_FILE : explain(failure)));
  const replace = async (text: string): Promise<void> => {
    // The browser writes beside the file, and swaps the two on closing.
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
  };
  return {
    revision,
    async read() {
      const file = await handle.getFile().catch(explain);
      return { bytes: await readBytes(file), revision: revisionOf(file) };
    },
    async allowWriting() {
      const answer = await handle.requestPermission?.({ mode: 'readwrite' }).catch(explain);
      if (answer !== undefined && answer !== 'granted')
        throw new ProjectError('The browser was not given leave to write to it.');
    },
    async write(text, expected) {
      if ((await revision()) !== expected) throw new ProjectError('It changed on disk just now. Save again.');
      return replace(text).then(revision, explain);
    },
  };
}

function throughServer(id: string): DiskFile {
  const request = async (options: RequestInit): Promise<{ response: Response; revision: string }> => {
    const response = await fetch(servedPath(id), {
      ...options,
      signal: AbortSignal.timeout(SERVER_PATIENCE_MILLISECONDS),
    }).catch(() => undefined);
    if (!response || response.status === 404)
      throw new ProjectError('scurry edit is no longer serving it. Start that again.');
    if (!response.ok) throw new ProjectError((await response.text()) || 'scurry edit cannot read it.');
    return { response, revision: response.headers.get(REVISION_HEADER) ?? NO_FILE };
  };
  return {
    revision: async () => (await request({ method: 'HEAD' })).revision,
    async read() {
      const { response, revision } = await request({ method: 'GET' });
      return { bytes: new Uint8Array(await response.arrayBuffer().catch(explain)), revision };
    },
    allowWriting: () => Promise.resolve(),
    write: async (body, revision) =>
      (await request({ method: 'PUT', body, headers: { [REVISION_HEADER]: revision } })).revision,
  };
}

/** The file that `scurry edit` was given, if that is what serves this page. */
export function servedFile(): { readonly id: string; readonly name: string } | undefined {
  const [id, name] =
    document.querySelector<HTMLMetaElement>(`meta[name="${SERVED_FILE_TAG}"]`)?.content.split('/') ?? [];
  return id && name ? { id, name: decodeURIComponent(name) } : undefined;
}

export function diskFileAt(home: Home): DiskFile {
  return 'handle' in home ? throughHandle(home.handle) : throughServer(home.servedId);
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Saving and watching take turns, so that a save is never taken for someone else's change. */
export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(task);
  lastTurn = turn.catch(() => undefined);
  return turn;
}
