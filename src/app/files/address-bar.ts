// Decides what a page opens with, and keeps its address and history entry such that a reload opens the same again.
import { quote, suggest } from '../../graph/wording.ts';
import { useDocument } from '../../state/document.ts';
import { remark } from '../../state/messages.ts';
import { reportStorageFailure, useDraft } from '../drafts/draft-keeper.ts';
import { type DraftSummary, listDrafts } from '../drafts/draft-store.ts';
import { FIRST_EXAMPLE, isExample, shelves } from '../examples.ts';
import { servedFile } from './disk-file.ts';
import { openDraft, openExample, openLink, openServedFile } from './open-actions.ts';
import { packedIn } from './share-link.ts';

/** In the history entry, and so not in an address that someone might pass on. */
interface TabState {
  readonly draftId?: string;
  readonly exampleId?: string;
  /** The file that `scurry edit` was serving then. */
  readonly servedId?: string;
}

async function openLinked(): Promise<boolean> {
  const packed = packedIn(location.hash);
  if (packed !== undefined) return openLink(packed);
  const id = new URLSearchParams(location.hash.slice(1)).get('example');
  if (id === null) return false;
  if (isExample(id)) return openExample(id);
  const ids = shelves.flatMap((shelf) => shelf.ids);
  remark(`There is no example ${quote(id)}.${suggest(id, ids)}`);
  return false;
}

async function openTabsOwn(): Promise<boolean> {
  const { draftId, exampleId, servedId }: TabState = history.state ?? {};
  if (servedId !== servedFile()?.id) return false;
  if (draftId !== undefined) return openDraft(draftId);
  return exampleId !== undefined && isExample(exampleId) && openExample(exampleId);
}

/** The served file, with any edits to it that were not saved. Without one, the newest draft. */
async function openLatest(drafts: readonly DraftSummary[]): Promise<boolean> {
  const served = servedFile();
  const latest = served ? drafts.find(({ servedId }) => servedId === served.id) : drafts[0];
  const isOpen = latest !== undefined && !(served && latest.isSaved) && (await openDraft(latest.id));
  if (isOpen) remark(`Your draft of ${latest.name} is back. File, Recent has the others.`, 'info');
  return isOpen || openServedFile();
}

function showPlace(): void {
  const { id: draftId } = useDraft.getState();
  const exampleId = draftId === undefined ? useDocument.getState().origin.exampleId : undefined;
  const hash = exampleId === undefined || exampleId === FIRST_EXAMPLE ? '' : `#example=${exampleId}`;
  const state: TabState = { draftId, exampleId, servedId: servedFile()?.id };
  history.replaceState(state, '', location.href.split('#')[0] + hash);
}

export async function openFirstProject(): Promise<void> {
  const drafts = await listDrafts().catch((failure: unknown) => {
    reportStorageFailure(failure);
    return [];
  });
  const isOpen = (await openLinked()) || (await openTabsOwn()) || (await openLatest(drafts));
  if (!isOpen) await openExample(FIRST_EXAMPLE);
  showPlace();
  useDraft.subscribe(({ id }, before) => id !== before.id && showPlace());
  useDocument.subscribe(({ generation }, before) => generation !== before.generation && showPlace());
  window.addEventListener('popstate', async () => {
    if (!(await openLinked())) await openTabsOwn();
    showPlace();
  });
}
