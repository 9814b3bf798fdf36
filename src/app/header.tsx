import { LayoutGrid, Rat, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isUnsaved, useDocument } from '../state/document.ts';
import { useFocus } from '../state/focus.ts';
import { redo, undo } from '../state/history.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { projectName, save } from './file-actions.ts';
import { MenuBar } from './menu-bar.tsx';
import { ProblemList } from './problem-list.tsx';

function DocumentTitle(): ReactNode {
  const name = useDocument(({ project }) => projectName(project));
  const fileName = useDocument(({ origin }) => origin.fileName);
  const unsaved = useDocument(isUnsaved);
  return (
    <p className="document-title ellipsis">
      <title>{`${unsaved ? '• ' : ''}${name} – Scurry`}</title>
      <strong>{name}</strong> <span className="soft">{unsaved ? 'Unsaved changes' : fileName}</span>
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
          <Rat /> Scurry
        </h1>
        <MenuBar />
        <button type="button" className="button" onClick={() => useFocus.setState({ showsGallery: true })}>
          <LayoutGrid /> Gallery
        </button>
      </div>
      <DocumentTitle />
      <div className="toolbar">
        <span className="spacer" />
        <ProblemList />
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
        <button type="button" className="button primary" onClick={save}>
          Save
        </button>
      </div>
    </header>
  );
}
