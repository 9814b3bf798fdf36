// The browser's file dialogs. Where it has the File System Access API they give a handle, which can be written to.

import { downloadBlob, pickWithInput } from '../../ui/file-transfer.ts';

interface Pickers {
  showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

export interface PickedFile {
  readonly file: File;
  readonly handle?: FileSystemFileHandle;
}

const pickers = window as Pickers;
const PROJECT_FILES = {
  id: 'scurry',
  types: [{ description: 'Scurry project', accept: { 'application/json': ['.json', '.jsonc'] } }],
};

function isCancel(failure: unknown): boolean {
  return failure instanceof DOMException && failure.name === 'AbortError';
}

/** Undefined when the user picks none. */
export async function pickFile(): Promise<PickedFile | undefined> {
  try {
    const [handle] = (await pickers.showOpenFilePicker?.(PROJECT_FILES)) ?? [];
    if (handle) return { file: await handle.getFile(), handle };
  } catch (failure) {
    if (isCancel(failure)) return undefined;
  }
  const file = await pickWithInput('.json,.jsonc,application/json');
  return file && { file };
}

/** A browser may lack the dialog, or refuse it, as inside another site's page. */
export async function pickPlace(suggestedName: string): Promise<FileSystemFileHandle | 'cancelled' | 'unsupported'> {
  try {
    return (await pickers.showSaveFilePicker?.({ ...PROJECT_FILES, suggestedName })) ?? 'unsupported';
  } catch (failure) {
    return isCancel(failure) ? 'cancelled' : 'unsupported';
  }
}

/** It must be called before the drop event is over. */
export async function droppedFile({ items }: DataTransfer): Promise<PickedFile | undefined> {
  const item: (DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> }) | undefined =
    Array.from(items).find(({ kind }) => kind === 'file');
  const file = item?.getAsFile();
  const handle = isSecureContext ? await item?.getAsFileSystemHandle?.().catch(() => null) : null;
  return file ? { file, handle: handle?.kind === 'file' ? (handle as FileSystemFileHandle) : undefined } : undefined;
}

export function download(fileName: string, text: string): void {
  downloadBlob(fileName, new Blob([text], { type: 'application/json' }));
}
