// Writes the open document to its draft after every edit.
import { create } from 'zustand';
import { encodingOf } from '../../graph/file/decode.ts';
import type { Project } from '../../graph/model/project.ts';
import { hashText } from '../../math/hash.ts';
import { isUnsaved, useDocument } from '../../state/document.ts';
import { remark, setNotice } from '../../state/messages.ts';
import { downloadProject } from '../files/download.ts';
import { projectName, projectToStore } from '../files/stored-project.ts';
import { type Change, listChanges } from './describe-changes.ts';
import { hasLocks, lockDraft, type Release } from './draft-locks.ts';
import { onDraftsChanged, putDraft } from './draft-store.ts';
import { dropOldUnedited } from './pruning.ts';

/** A stored draft that the document was opened from. Without `release` it is another tab's, and is only read. */
export interface Reopened {
  readonly id: string;
  readonly isEdited: boolean;
  /** Those that it had when it was opened. */
  readonly changes?: readonly Change[];
  readonly release: Release | undefined;
}

interface DraftState {
  readonly id?: string;
  readonly status: 'none' | 'writing' | 'kept' | 'failed';
}

const ID_BYTES = 12;
/** What is written while the browser is still clearing its storage is cleared too. */
const CLEARING_MILLISECONDS = 1000;

export const useDraft = create<DraftState>()(() => ({ status: 'none' }));

let held: Reopened | undefined;
/** The document as it was opened. */
let opened: Project = useDocument.getState().committed;
let lastWrite: Promise<void> = Promise.resolve();

export function reportStorageFailure(failure: unknown): void {
  const isFull = failure instanceof DOMException && failure.name === 'QuotaExceededError';
  const cause = isFull ? "This browser's storage is full" : 'This browser refuses to store anything';
  setNotice('storage', {
    text: `${cause}, so your edits are not being kept as a draft. Save or download them before you close this tab.`,
    action: { label: 'Download', run: downloadProject },
  });
}

/** Lets go of the present draft, which stays as it is. Later edits go to this one, or else to a new one. */
export function switchDraft(reopened?: Reopened): void {
  held?.release?.();
  held = reopened;
  lastWrite = Promise.resolve();
  useDraft.setState({ id: reopened?.id, status: reopened ? 'kept' : 'none' });
}

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Keeps what a save is about to overwrite as a draft of its own. */
export async function keepReplaced(fileName: string, bytes: Uint8Array): Promise<void> {
  const summary = {
    id: newId(),
    name: `${fileName}, before it was overwritten`,
    updatedAt: Date.now(),
    isSaved: false,
  };
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  await putDraft(summary, { text, origin: {} }).catch(reportStorageFailure);
}

function newDraft(): Reopened {
  const id = newId();
  const locking = lockDraft(id);
  return { id, isEdited: false, release: () => locking.then((release) => release?.()) };
}

export function writeDraft(): void {
  const state = useDocument.getState();
  const { committed, origin } = state;
  const isSaved = !isUnsaved(state);
  // An example that has not been touched can be opened again from the gallery.
  if (!held && isSaved && origin.exampleId !== undefined) return;
  if (held && !held.release && hasLocks())
    remark('This draft was open in another tab, so this tab now has a copy of its own.', 'info');
  const own = held?.release ? held : newDraft();
  const isNew = own !== held;
  held = { ...own, changes: held?.changes, isEdited: own.isEdited || !isSaved };

  const text = JSON.stringify(projectToStore());
  const summary = {
    id: own.id,
    name: projectName(committed),
    fileName: origin.fileName,
    servedId: origin.home && 'servedId' in origin.home ? origin.home.servedId : undefined,
    updatedAt: Date.now(),
    changes: listChanges(opened, committed, held.changes),
    isSaved,
    openedAs: held.isEdited ? undefined : hashText(text),
  };
  useDraft.setState({ id: own.id, status: 'writing' });
  const writing: Promise<void> = putDraft(summary, { text, origin }).then(
    () => {
      if (writing !== lastWrite) return;
      useDraft.setState({ status: 'kept' });
      setNotice('storage', undefined);
      if (isNew) dropOldUnedited(own.id);
    },
    (failure: unknown) => {
      if (writing !== lastWrite) return;
      useDraft.setState({ status: 'failed' });
      reportStorageFailure(failure);
    },
  );
  lastWrite = writing;
}

/** Leaving a field takes what was typed in it. */
export function takeTypedText(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Whether the document has edits that are in no file and no draft. */
export function isAtRisk(): boolean {
  return isUnsaved(useDocument.getState()) && useDraft.getState().status !== 'kept';
}

export function draftWritten(): Promise<void> {
  return lastWrite;
}

export function hasEditedDraft(): boolean {
  return held?.isEdited ?? false;
}

/** How the document is looked at is worth a write to this tab's own draft, but not a draft of its own. */
function keepView(): void {
  if (held?.release) writeDraft();
}

export function keepDrafts(): void {
  useDocument.subscribe(({ generation, committed, saved, origin, presetId }, before) => {
    if (generation !== before.generation) opened = committed;
    else if (committed !== before.committed || saved !== before.saved || origin !== before.origin) writeDraft();
    else if (presetId !== before.presetId) keepView();
  });
  // What this tab shows must stay stored when its draft is changed by another, or the storage is cleared.
  onDraftsChanged((id) => {
    if (!held || !isUnsaved(useDocument.getState())) return;
    if (id === held.id) writeDraft();
    if (id !== undefined) return;
    useDraft.setState({ status: 'writing' });
    setTimeout(writeDraft, CLEARING_MILLISECONDS);
  });
  window.addEventListener('beforeunload', (event) => {
    takeTypedText();
    if (isAtRisk()) event.preventDefault();
  });
}
