import { LayoutGrid, Rat, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useDocument } from '../state/document.ts';
import { showSheet } from '../state/focus.ts';
import { redo, undo } from '../state/history.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { PointMenu } from '../ui/point-menu.tsx';
import { MenuBar } from './commands/menu-bar.tsx';
import { DocumentTitle } from './document-title.tsx';
import { save } from './files/save-actions.ts';
import { share } from './files/share.ts';
import { Notices } from './notices.tsx';
import { ProblemList } from './problem-list.tsx';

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
        <button type="button" className="button filled" onClick={share}>
          Share
        </button>
        <button type="button" className="button filled" onClick={() => showSheet('export')}>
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
