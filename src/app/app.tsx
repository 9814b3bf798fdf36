import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { ImportSheet } from '../preview/importing/import-sheet.tsx';
import { useFocus } from '../state/focus.ts';
import { Picker } from '../ui/popups/picker.tsx';
import { KeysSheet } from './commands/keys-sheet.tsx';
import { DraftsSheet } from './drafts/drafts-sheet.tsx';
import { ExportSheet } from './export/export-sheet.tsx';
import { FileDrop } from './files/file-drop.tsx';
import { Gallery } from './gallery/gallery.tsx';
import { Header } from './header.tsx';
import { QuestionDialog } from './question-dialog.tsx';
import { Workspace } from './workspace/workspace.tsx';

const SHEETS = { gallery: Gallery, drafts: DraftsSheet, keys: KeysSheet, export: ExportSheet, import: ImportSheet };

function OpenSheet(): ReactNode {
  const name = useFocus(({ sheet }) => sheet);
  const Shown = name && SHEETS[name];
  return Shown && <Shown />;
}

export function App(): ReactNode {
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      <Header />
      <Workspace />
      <OpenSheet />
      <Picker />
      <QuestionDialog />
      <FileDrop />
    </Tooltip.Provider>
  );
}
