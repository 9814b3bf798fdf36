import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { showSheet } from '../../state/focus.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { openChosenDraft } from '../files/open-actions.ts';
import { describeChanges } from './describe-changes.ts';
import { draftWritten, useDraft, writeDraft } from './draft-keeper.ts';
import { type DraftSummary, listDrafts } from './draft-store.ts';
import { deleteUnlessOpen } from './pruning.ts';
import './drafts.css';

interface RowProps {
  readonly draft: DraftSummary;
  onDeleted(): void;
}

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function describe({ fileName, isSaved, updatedAt }: DraftSummary): string {
  return [TIME.format(updatedAt), fileName, !isSaved && 'has edits that are in no file'].filter(Boolean).join(' · ');
}

function Row({ draft, onDeleted }: RowProps): ReactNode {
  const isOpen = useDraft(({ id }) => id === draft.id);
  const [stage, setStage] = useState<'listed' | 'asking' | 'refused'>('listed');
  const changes = describeChanges(draft.changes ?? []);
  const open = async (): Promise<void> => {
    showSheet();
    await openChosenDraft(draft.id);
  };
  const remove = async (): Promise<void> => {
    if (await deleteUnlessOpen(draft.id).catch(() => false)) onDeleted();
    else setStage('refused');
  };
  return (
    <li>
      <button type="button" className="draft" onClick={open}>
        <strong className="ellipsis">{draft.name}</strong>
        {changes && <span className="draft-changes ellipsis">{changes}</span>}
        <span className="soft ellipsis">{describe(draft)}</span>
      </button>
      {isOpen && <span className="soft">In this tab</span>}
      {stage === 'refused' && <span role="alert">Open in another tab</span>}
      {stage === 'asking' && (
        <button type="button" className="button filled danger" onClick={remove}>
          Delete for good
        </button>
      )}
      {!isOpen && (
        <IconButton
          icon={Trash2}
          label={`Delete ${draft.name}`}
          pressed={stage === 'asking'}
          onClick={() => setStage(stage === 'asking' ? 'listed' : 'asking')}
        />
      )}
    </li>
  );
}

export function DraftsSheet(): ReactNode {
  const [drafts, setDrafts] = useState<DraftSummary[] | 'refused'>();
  useEffect(() => {
    draftWritten()
      .then(listDrafts)
      .then(setDrafts, () => setDrafts('refused'));
  }, []);
  const listed = Array.isArray(drafts) ? drafts : [];
  const forget = (deleted: DraftSummary): void => {
    setDrafts(listed.filter((draft) => draft !== deleted));
    // There may be room for the open document now.
    if (useDraft.getState().status === 'failed') writeDraft();
  };
  return (
    <Sheet
      title="Recent"
      description="Drafts are kept in this browser. Save a file to keep one for good."
      className="drafts"
      onClose={() => showSheet()}
    >
      <ul>
        {listed.map((draft) => (
          <Row key={draft.id} draft={draft} onDeleted={() => forget(draft)} />
        ))}
      </ul>
      {drafts === 'refused' && <p className="soft">This browser refuses to store drafts.</p>}
      {drafts?.length === 0 && <p className="soft">Nothing yet. Whatever you edit appears here.</p>}
    </Sheet>
  );
}
