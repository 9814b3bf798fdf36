import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { Group, Panel, type PanelImperativeHandle, Separator, usePanelRef } from 'react-resizable-panels';
import { GraphPane } from '../../editor/canvas/graph-pane.tsx';
import { Inspector } from '../../editor/inspector/inspector.tsx';
import { PreviewPane } from '../../preview/preview-pane.tsx';
import { useFocus, useInspectorSubject } from '../../state/focus.ts';
import { useInspection } from '../../state/inspection.ts';
import { useLayout } from '../../state/layout.ts';
import { CrashGuard } from '../crash-guard.tsx';
import { Drawer } from '../drawer/drawer.tsx';
import { Remark } from '../notices.tsx';
import { Pane } from './pane.tsx';
import { sharesFor, usePreviewShare } from './pane-sizes.ts';
import './workspace.css';

interface Sizing {
  readonly panelRef: RefObject<PanelImperativeHandle | null>;
  readonly defaultSize: string;
}

/** Gives a panel this percentage of its group, at first and whenever the percentage changes. */
function useSizing(share: number): Sizing {
  const panelRef = usePanelRef();
  const [firstShare] = useState(share);
  const [given, setGiven] = useState(share);
  useEffect(() => {
    if (share === given) return undefined;
    // A group takes up a new orientation one render late.
    const request = requestAnimationFrame(() => {
      panelRef.current?.resize(`${share}%`);
      setGiven(share);
    });
    return () => cancelAnimationFrame(request);
  }, [panelRef, share, given]);
  return { panelRef, defaultSize: `${firstShare}%` };
}

interface SidePanelProps {
  readonly name: string;
  readonly share: number;
  readonly children: ReactNode;
}

/** A panel that comes and goes, after the main one of its group. */
function SidePanel({ name, share, children }: SidePanelProps): ReactNode {
  const isSideBySide = useLayout((layout) => layout.isSideBySide);
  return (
    <>
      <Separator className="splitter" aria-label={`Size of the ${name}`} />
      <Panel id={name} minSize={isSideBySide ? 100 : 320} {...useSizing(share)}>
        {children}
      </Panel>
    </>
  );
}

/** The preview with its inspector, and the graph with its drawer: as two rows, or as two columns. */
export function Workspace(): ReactNode {
  const isSideBySide = useLayout((layout) => layout.isSideBySide);
  const isCovered = useFocus(({ maximised }) => maximised !== undefined);
  const hasInspector = useInspectorSubject() !== undefined;
  const drawerTab = useInspection(({ isOpen, tab }) => (isOpen ? tab : undefined));
  const preview = usePreviewShare();
  const shares = sharesFor(isSideBySide);
  const [outer, inner] = isSideBySide ? (['horizontal', 'vertical'] as const) : (['vertical', 'horizontal'] as const);
  const minSize = isSideBySide ? 380 : 160;
  // The keys let the halves change places without starting the run again.
  const halves = [
    <Panel key="preview" id="preview-half" minSize={minSize} {...useSizing(preview.share)}>
      <Group orientation={inner} disabled={isCovered}>
        <Panel id="preview" minSize={200}>
          <Pane name="preview" content={PreviewPane} />
        </Panel>
        {hasInspector && (
          <SidePanel name="inspector" share={shares.inspector}>
            <CrashGuard name="The inspector">
              <Inspector />
            </CrashGuard>
          </SidePanel>
        )}
      </Group>
    </Panel>,
    <Separator key="splitter" className="splitter" aria-label="Size of the preview" />,
    <Panel key="graph" id="graph-half" minSize={minSize}>
      <Group orientation={inner} disabled={isCovered}>
        <Panel id="graph" minSize={160}>
          <Pane name="graph" content={GraphPane} />
        </Panel>
        {drawerTab && (
          <SidePanel name="drawer" share={drawerTab === 'trials' ? shares.trials : shares.drawer}>
            <Pane name="drawer" content={Drawer} />
          </SidePanel>
        )}
      </Group>
    </Panel>,
  ];
  return (
    <main className="workspace" data-side-by-side={isSideBySide}>
      <Group
        orientation={outer}
        disabled={isCovered}
        onLayoutChanged={(layout, { isUserInteraction }) => isUserInteraction && preview.choose(layout['preview-half'])}
      >
        {isSideBySide ? halves.toReversed() : halves}
      </Group>
      <Remark />
    </main>
  );
}
