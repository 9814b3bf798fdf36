import { Maximize2, Minimize2 } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { GraphPane } from '../editor/graph-pane.tsx';
import { Inspector } from '../editor/inspector/inspector.tsx';
import { PreviewPane } from '../preview/preview-pane.tsx';
import { type PaneName, useFocus } from '../state/focus.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Picker } from '../ui/picker.tsx';
import { KeysSheet } from './commands/keys-sheet.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { DraftsSheet } from './drafts/drafts-sheet.tsx';
import { FileDrop } from './files/file-drop.tsx';
import { Gallery } from './gallery.tsx';
import { Header } from './header.tsx';
import { Remark } from './notices.tsx';
import { QuestionDialog } from './question-dialog.tsx';

interface PaneProps {
  readonly name: PaneName;
  readonly content: (props: { readonly paneButtons: ReactNode }) => ReactNode;
}

/** A maximised pane covers the others, which stay as they were. */
function Pane({ name, content: Content }: PaneProps): ReactNode {
  const isMaximised = useFocus(({ maximised }) => maximised === name);
  const button = (
    <IconButton
      icon={isMaximised ? Minimize2 : Maximize2}
      label={isMaximised ? 'Show all panes' : `Maximise the ${name}`}
      onClick={() => useFocus.setState({ maximised: isMaximised ? undefined : name })}
    />
  );
  return (
    <div className="pane" data-maximised={isMaximised}>
      <CrashGuard name={`The ${name}`}>
        <Content paneButtons={button} />
      </CrashGuard>
    </div>
  );
}

const SHEETS = { gallery: Gallery, drafts: DraftsSheet, keys: KeysSheet };

function OpenSheet(): ReactNode {
  const name = useFocus(({ sheet }) => sheet);
  const Shown = name && SHEETS[name];
  return Shown && <Shown />;
}

export function App(): ReactNode {
  const isCovered = useFocus(({ maximised }) => maximised !== undefined);
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      <Header />
      <main className="workspace">
        <Group disabled={isCovered}>
          <Panel defaultSize="63%" minSize={360}>
            <Pane name="graph" content={GraphPane} />
          </Panel>
          <Separator className="splitter" aria-label="Width of the graph" />
          <Panel minSize={380}>
            <Group orientation="vertical" disabled={isCovered}>
              <Panel defaultSize="60%" minSize={200}>
                <Pane name="preview" content={PreviewPane} />
              </Panel>
              <Separator className="splitter" aria-label="Height of the preview" />
              <Panel minSize={40}>
                <CrashGuard name="The inspector">
                  <Inspector />
                </CrashGuard>
              </Panel>
            </Group>
          </Panel>
        </Group>
        <Remark />
      </main>
      <OpenSheet />
      <Picker />
      <QuestionDialog />
      <FileDrop />
    </Tooltip.Provider>
  );
}
