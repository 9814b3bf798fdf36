// Decides what a page opens with, and keeps its address and history entry such that a reload opens the same again.

import { dequal } from 'dequal/lite';
import { NO_FILE } from '../../graph/file/served-file.ts';
import { choosePreset, useDocument } from '../../state/document.ts';
import { remark, setNotice } from '../../state/messages.ts';
import { quote, suggest } from '../../values/wording.ts';
import { reportStorageFailure, useDraft } from '../drafts/draft-keeper.ts';
import { type DraftSummary, listDrafts } from '../drafts/draft-store.ts';
import { EXAMPLE_IDS, FIRST_EXAMPLE, isExample } from '../gallery/examples.ts';
import { diskFileAt, servedFile } from './disk-file.ts';
import { openDraft, openExample, openLink, openServedFile } from './open-actions.ts';
import { LINK_PREFIX, packedIn } from './share-link.ts';

/** In the history entry, and so not in an address that someone might pass on. */
interface TabState {
  readonly draftId?: string;
  readonly exampleId?: string;
  /** An untouched example has no draft to hold this. */
  readonly presetId?: string;
  /** The file that `scurry edit` was serving then. */
  readonly servedId?: string;
  /** The last edits could not be written to the draft. */
  readonly isBehind?: boolean;
}

/** A share link stays in the address until its project is in a draft. */
let link: { readonly hash: string; readonly generation: number } | undefined;

async function openLinked(): Promise<boolean> {
  const packed = packedIn(location.hash);
  const isCutInPrefix = location.hash !== '' && LINK_PREFIX.startsWith(location.hash);
  if (packed !== undefined || isCutInPrefix) {
    link = { hash: location.hash, generation: useDocument.getState().generation + 1 };
    const isOpen = await openLink(packed ?? '');
    if (!isOpen) link = undefined;
    return isOpen;
  }
  const id = new URLSearchParams(location.hash.slice(1)).get('example');
  if (id === null) return false;
  if (isExample(id)) return openExample(id);

  remark(`There is no example ${quote(id)}.${suggest(id, EXAMPLE_IDS)}`);
  return false;
}

async function openTabsOwn(): Promise<boolean> {
  const { draftId, exampleId, servedId, isBehind }: TabState = history.state ?? {};
  if (servedId !== servedFile()?.id) return false;
  if (isBehind) remark('Your last edits could not be stored, so this draft is from before them.');
  if (draftId !== undefined) return openDraft(draftId);
  return exampleId !== undefined && isExample(exampleId) && openExample(exampleId);
}

/** The served file, with any edits to it that were not saved. Without one, the newest draft. */
async function openLatest(drafts: readonly DraftSummary[]): Promise<boolean> {
  const served = servedFile();
  const latest = served ? drafts.find(({ servedId }) => servedId === served.id) : drafts[0];
  const revision =
    served &&
    (await diskFileAt({ servedId: served.id })
      .revision()
      .catch(() => undefined));
  const isInFile = served && latest?.isSaved && (revision !== NO_FILE || latest.openedAs !== undefined);
  const isOpen = latest !== undefined && !isInFile && (await openDraft(latest.id));
  if (isOpen) remark(`Your draft of ${latest.name} is back. File, Recent has the others.`, 'info');
  return isOpen || openServedFile();
}

function presentPlace(): TabState {
  const { id: draftId, status } = useDraft.getState();
  const { origin, presetId } = useDocument.getState();
  const exampleId = draftId === undefined ? origin.exampleId : undefined;
  return { draftId, exampleId, presetId, servedId: servedFile()?.id, isBehind: status === 'failed' };
}

function showPlace(): void {
  const { generation } = useDocument.getState();
  const isKept = useDraft.getState().status === 'kept';
  if (link && generation >= link.generation && (isKept || generation > link.generation)) link = undefined;
  const state = presentPlace();
  const { exampleId } = state;
  const hash = exampleId === undefined || exampleId === FIRST_EXAMPLE ? (link?.hash ?? '') : `#example=${exampleId}`;
  // Browsers limit how often an entry may be replaced.
  if (hash !== location.hash || !dequal(state, history.state))
    history.replaceState(state, '', location.href.split('#')[0] + hash);
}

/** An example stands in for a served file that is broken. It is not recorded as the tab's own, so a reload tries again. */
async function openStandIn(): Promise<void> {
  await openExample(FIRST_EXAMPLE);
  const served = servedFile();
  if (served)
    setNotice('file', {
      text: `${served.name} could not be opened, so this is an example.`,
      action: { label: 'Try again', run: openServedFile },
    });
  else showPlace();
}

export async function openFirstProject(): Promise<void> {
  const drafts = await listDrafts().catch((failure: unknown) => {
    reportStorageFailure(failure);
    return [];
  });
  const left: TabState = history.state ?? {};
  const isOpen = (await openLinked()) || (await openTabsOwn()) || (await openLatest(drafts));
  const isAsLeft = left.draftId === useDraft.getState().id && left.exampleId === presentPlace().exampleId;
  if (isOpen && isAsLeft && left.presetId !== undefined) choosePreset(left.presetId);
  if (isOpen) showPlace();
  else await openStandIn();
  useDraft.subscribe(showPlace);
  useDocument.subscribe(({ generation, presetId }, before) => {
    if (generation !== before.generation || presetId !== before.presetId) showPlace();
  });
  window.addEventListener('popstate', async () => {
    if (!(await openLinked())) await openTabsOwn();
    showPlace();
  });
}
