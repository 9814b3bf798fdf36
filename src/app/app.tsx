import { Maximize2, Minimize2 } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { Group, Panel, type PanelImperativeHandle, Separator, usePanelRef } from 'react-resizable-panels';
import { GraphPane } from '../editor/canvas/graph-pane.tsx';
import { Inspector } from '../editor/inspector/inspector.tsx';
import { ImportSheet } from '../preview/importing/import-sheet.tsx';
import { PreviewPane } from '../preview/preview-pane.tsx';
import { type PaneName, useFocus } from '../state/focus.ts';
import { useInspection } from '../state/inspection.ts';
import { useLevel } from '../state/level.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Picker } from '../ui/popups/picker.tsx';
import { KeysSheet } from './commands/keys-sheet.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { DraftsSheet } from './drafts/drafts-sheet.tsx';
import { Drawer } from './drawer/drawer.tsx';
import { ExportSheet } from './export/export-sheet.tsx';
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

const SHEETS = { gallery: Gallery, drafts: DraftsSheet, keys: KeysSheet, export: ExportSheet, import: ImportSheet };

function OpenSheet(): ReactNode {
  const name = useFocus(({ sheet }) => sheet);
  const Shown = name && SHEETS[name];
  return Shown && <Shown />;
}

/** While it is needed, a panel takes at least this share, and afterwards it gives that back. */
function useRoom(share: string, isNeeded: boolean): RefObject<PanelImperativeHandle | null> {
  const panel = usePanelRef();
  useEffect(() => {
    const before = panel.current?.getSize().asPercentage ?? 0;
    if (!isNeeded || before >= Number.parseFloat(share)) return undefined;
    panel.current?.resize(share);
    return () => panel.current?.resize(`${before}%`);
  }, [panel, share, isNeeded]);
  return panel;
}

/** In pixels. */
const DRAWER_HEIGHT = { usual: 210, trials: Math.min(360, 0.4 * window.innerHeight) };

function DrawerPanel(): ReactNode {
  const panel = usePanelRef();
  const [firstHeight] = useState(() => DRAWER_HEIGHT[useInspection.getState().tab === 'trials' ? 'trials' : 'usual']);
  useEffect(
    () =>
      useInspection.subscribe(({ tab, isOpen }, before) => {
        const isTooLow = (): boolean => (panel.current?.getSize().inPixels ?? 0) < DRAWER_HEIGHT.trials;
        if (isOpen && tab === 'trials' && before.tab !== tab && isTooLow()) panel.current?.resize(DRAWER_HEIGHT.trials);
      }),
    [panel],
  );
  return (
    <Panel id="drawer" panelRef={panel} defaultSize={firstHeight} minSize={100}>
      <Pane name="drawer" content={Drawer} />
    </Panel>
  );
}

export function App(): ReactNode {
  const isCovered = useFocus(({ maximised }) => maximised !== undefined);
  const hasDrawer = useInspection(({ isOpen }) => isOpen);
  const isDrawingLevel = useLevel((level) => level.isEditing);
  const [across, down] = [useRoom('58%', isDrawingLevel), useRoom('78%', isDrawingLevel)];
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      <Header />
      <main className="workspace">
        <Group disabled={isCovered}>
          <Panel defaultSize="63%" minSize={360}>
            <Group orientation="vertical" disabled={isCovered}>
              <Panel id="graph" minSize={160}>
                <Pane name="graph" content={GraphPane} />
              </Panel>
              {hasDrawer && (
                <>
                  <Separator className="splitter" aria-label="Height of the drawer" />
                  <DrawerPanel />
                </>
              )}
            </Group>
          </Panel>
          <Separator className="splitter" aria-label="Width of the graph" />
          <Panel panelRef={across} minSize={380}>
            <Group orientation="vertical" disabled={isCovered}>
              <Panel panelRef={down} defaultSize="60%" minSize={200}>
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
