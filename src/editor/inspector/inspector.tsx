import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { type InspectorTab, useFocus } from '../../state/focus.ts';
import { NodePanel } from './node-panel.tsx';
import { ScenePanel } from './scene-panel.tsx';
import './inspector.css';

export function Inspector(): ReactNode {
  const tab = useFocus((focus) => focus.tab);
  return (
    <Tabs.Root asChild value={tab} onValueChange={(chosen) => useFocus.setState({ tab: chosen as InspectorTab })}>
      <section className="inspector" aria-label="Inspector">
        <div className="toolbar">
          <Tabs.List className="segments">
            <Tabs.Trigger value="node">Node</Tabs.Trigger>
            <Tabs.Trigger value="scene">Scene</Tabs.Trigger>
          </Tabs.List>
        </div>
        <Tabs.Content value="node">
          <NodePanel />
        </Tabs.Content>
        <Tabs.Content value="scene">
          <ScenePanel />
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}
