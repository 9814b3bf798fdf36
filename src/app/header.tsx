import { LayoutGrid, Rat, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isUnsaved, useDocument } from '../state/document.ts';
import { showSheet } from '../state/focus.ts';
import { redo, undo } from '../state/history.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { PointMenu } from '../ui/popups/point-menu.tsx';
import { MenuBar } from './commands/menu-bar.tsx';
import { useDraft } from './drafts/draft-keeper.ts';
import { save } from './files/save-actions.ts';
import { share } from './files/share.ts';
import { projectName } from './files/stored-project.ts';
import { Notices } from './notices.tsx';
import { ProblemList } from './problem-list.tsx';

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

function DocumentTitle(): ReactNode {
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

export function Header(): ReactNode {
  const canUndo = useStore(useDocument.temporal, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(useDocument.temporal, ({ futureStates }) => futureStates.length > 0);
  return (
    <header className="header">
      <div className="toolbar">
        <h1 className="brand">
          <Rat /> <span>Scurry</span>
        </h1>
        <MenuBar />
        <button type="button" className="button" onClick={() => showSheet('gallery')}>
          <LayoutGrid /> Gallery
        </button>
      </div>
      <DocumentTitle />
      <div className="toolbar">
        <span className="spacer" />
        <ProblemList />
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
        <button type="button" className="button filled when-wide" onClick={share}>
          Share
        </button>
        <button type="button" className="button filled when-wide" onClick={() => showSheet('export')}>
          Export
        </button>
        <button type="button" className="button primary" onClick={save}>
          Save
        </button>
      </div>
      <Notices />
      {/* Wherever it opens, a screen reader finds it with the other menus. */}
      <PointMenu />
    </header>
  );
}
