import { hasLocks, lockDraft } from './draft-locks.ts';
import { deleteDraft, listDrafts } from './draft-store.ts';

const MOST_UNEDITED = 10;

/** False when another tab has it open. */
export async function deleteUnlessOpen(id: string): Promise<boolean> {
  const release = await lockDraft(id, 'at once');
  if (!release && hasLocks()) return false;
  await deleteDraft(id).finally(release);
  return true;
}

/** Of the files and links that were only looked at, the newest few stay, once each. An edited draft is never dropped. */
export async function dropOldUnedited(presentId: string): Promise<void> {
  const unedited = (await listDrafts().catch(() => [])).filter(({ openedAs }) => openedAs !== undefined);
  const kept = new Set<string>();
  for (const { id, fileName, servedId, openedAs } of unedited) {
    const identity = `${openedAs} ${servedId} ${fileName}`;
    const isSpare = id !== presentId && (kept.has(identity) || kept.size >= MOST_UNEDITED);
    if (isSpare) await deleteUnlessOpen(id).catch(() => false);
    else kept.add(identity);
  }
}
