// Drafts in IndexedDB. Users' browsers hold these records, so a field may be added but not changed.
// Even a read awaits its transaction, whose failure would otherwise go unhandled.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Origin } from '../../state/document.ts';
import type { Change } from './describe-changes.ts';

/** Apart from the content, so that listing drafts reads no project. */
export interface DraftSummary {
  readonly id: string;
  readonly name: string;
  readonly fileName?: string;
  readonly servedId?: string;
  readonly updatedAt: number;
  /** The latest few. */
  readonly changes?: readonly Change[];
  /** It holds nothing that its file or download does not. */
  readonly isSaved: boolean;
  /** Only while it has never been edited: a hash of its text. Such a draft may be dropped. */
  readonly openedAs?: number;
}

export interface DraftContent {
  /** A project file's text. */
  readonly text: string;
  readonly origin: Origin;
}

interface Stores extends DBSchema {
  summaries: { key: string; value: DraftSummary };
  contents: { key: string; value: DraftContent };
}

type Database = IDBPDatabase<Stores>;

const BOTH = ['summaries', 'contents'] as const;
/** Some browsers never answer at all, and the editor must still open. */
const PATIENCE_MILLISECONDS = 4000;

let connection: Promise<Database> | undefined;

/** Tells of a draft that another tab has written or deleted, by its id, or with none that all may be gone. */
type Listener = (id?: string) => void;

const otherTabs = new BroadcastChannel('scurry drafts');
let listener: Listener | undefined;

export function onDraftsChanged(hear: Listener): void {
  listener = hear;
  otherTabs.onmessage = ({ data }: MessageEvent<string>) => hear(data);
}

async function connect(): Promise<Database> {
  const forget = (): void => {
    connection = undefined;
    listener?.();
  };
  const opening = openDB<Stores>('scurry', 1, {
    upgrade(created) {
      created.createObjectStore('summaries', { keyPath: 'id' });
      created.createObjectStore('contents');
    },
    // A newer Scurry in another tab is waiting to upgrade the database.
    async blocking() {
      (await opening).close();
      forget();
    },
    terminated: forget,
  });
  const silence = new Promise<never>((_resolve, reject) =>
    setTimeout(reject, PATIENCE_MILLISECONDS, new Error('No answer')),
  );
  return Promise.race([opening, silence]);
}

function database(): Promise<Database> {
  connection ??= connect().catch((failure: unknown) => {
    connection = undefined;
    throw failure;
  });
  return connection;
}

/** It is committed without waiting for a reply, so the write goes through even if the page closes at once. */
export async function putDraft(summary: DraftSummary, content: DraftContent): Promise<void> {
  const transaction = (await database()).transaction(BOTH, 'readwrite');
  // Whatever fails also fails the transaction, which is awaited below.
  const ignore = (): void => undefined;
  transaction.done.catch(ignore);
  transaction.objectStore('contents').put(content, summary.id).catch(ignore);
  transaction.objectStore('summaries').put(summary).catch(ignore);
  transaction.commit();
  otherTabs.postMessage(summary.id);
  await transaction.done;
}

/** The newest first. */
export async function listDrafts(): Promise<DraftSummary[]> {
  const transaction = (await database()).transaction('summaries');
  const [summaries] = await Promise.all([transaction.store.getAll(), transaction.done]);
  return summaries.sort((first, second) => second.updatedAt - first.updatedAt);
}

export async function getDraft(id: string): Promise<(DraftSummary & DraftContent) | undefined> {
  const transaction = (await database()).transaction(BOTH);
  const [summary, content] = await Promise.all([
    transaction.objectStore('summaries').get(id),
    transaction.objectStore('contents').get(id),
    transaction.done,
  ]);
  return summary && content && { ...summary, ...content };
}

export async function deleteDraft(id: string): Promise<void> {
  const transaction = (await database()).transaction(BOTH, 'readwrite');
  await Promise.all([...BOTH.map((store) => transaction.objectStore(store).delete(id)), transaction.done]);
  otherTabs.postMessage(id);
}
