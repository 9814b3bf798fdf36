import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { closeInspector, useInspectorSubject } from '../../state/focus.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { NodePanel } from './node-panel.tsx';
import { ScenePanel } from './scene-panel.tsx';
import './inspector.css';

export function Inspector(): ReactNode {
  const subject = useInspectorSubject();
  return (
    <section className="inspector" aria-label="Inspector">
      <div className="inspector-close">
        <IconButton icon={X} label="Close the inspector" onClick={closeInspector} />
      </div>
      {subject === 'scene' ? <ScenePanel /> : <NodePanel />}
    </section>
  );
}
