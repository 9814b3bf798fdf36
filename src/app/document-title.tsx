import type { ReactNode } from 'react';
import { isUnsaved, useDocument } from '../state/document.ts';
import { useDraft } from './drafts/draft-keeper.ts';
import { projectName } from './files/stored-project.ts';

const DRAFT_WORDS = { none: 'Edited', writing: 'Edited', kept: 'Edited, draft kept', failed: 'Edited, not kept' };

/** Where the work stands. It says "Saved" only of a write that the disk has confirmed. */
function useStanding(): string | undefined {
  const unsaved = useDocument(isUnsaved);
  const savedBy = useDocument((state) => state.savedBy);
  const fileName = useDocument(({ origin }) => origin.fileName);
  const status = useDraft((draft) => draft.status);
  if (unsaved) return DRAFT_WORDS[status];
  if (savedBy === undefined) return fileName;
  return `${savedBy === 'writing' ? 'Saved to' : 'Downloaded as'} ${fileName}`;
}

export function DocumentTitle(): ReactNode {
  const name = useDocument(({ project }) => projectName(project));
  const unsaved = useDocument(isUnsaved);
  return (
    <p className="document-title">
      <title>{`${unsaved ? '• ' : ''}${name} – Scurry`}</title>
      <strong className="ellipsis">{name}</strong>
      <span className="soft ellipsis" data-testid="standing">
        {useStanding()}
      </span>
    </p>
  );
}
