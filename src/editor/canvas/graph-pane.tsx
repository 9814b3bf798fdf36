import { ReactFlowProvider } from '@xyflow/react';
import { type ReactNode, useRef } from 'react';
import { useDocument } from '../../state/document.ts';
import { focusBrain, reveal, useShownBrainId } from '../../state/focus.ts';
import { useLevel } from '../../state/level.ts';
import { idOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { FitButton } from '../../ui/fit-button.tsx';
import { useSize } from '../../ui/use-size.ts';
import { Palette } from '../palette/palette.tsx';
import { PresetBar } from '../presets/preset-bar.tsx';
import { StateDiagram, useOpenMachine } from '../states/state-diagram.tsx';
import { Breadcrumb } from './breadcrumb.tsx';
import { useAsCanvas } from './canvas.ts';
import { GraphCanvas } from './graph-canvas.tsx';
import { FirstSteps, WireRefusal } from './graph-overlay.tsx';
import { useFraming } from './use-framing.ts';
import '@xyflow/react/base.css';
import './graph.css';
import '../cards/node.css';
import '../cards/parts.css';
import '../live/live.css';
import '../cards/comments.css';
import '../states/states.css';
import '../palette/palette.css';
import '../presets/preset-bar.css';

interface GraphPaneProps {
  readonly paneButtons: ReactNode;
}

/** In pixels. In a narrower pane the palette would leave the graph no room, and a double-click still finds any node. */
const NARROWEST_WITH_PALETTE = 560;

function BrainChoice(): ReactNode {
  const brains = useDocument(({ committed }) => committed.brains);
  const shownId = useShownBrainId();
  const driving = brains?.filter(({ subgraph }) => !subgraph) ?? [];
  if (shownId && !driving.some(({ id }) => id === shownId)) return <Breadcrumb />;
  if (!shownId || driving.length < 2) return null;
  return <SelectField label="Brain" value={shownId} options={idOptions(driving)} onChange={focusBrain} />;
}

function Graph({ paneButtons }: GraphPaneProps): ReactNode {
  const pane = useRef<HTMLElement>(null);
  const { width } = useSize(pane);
  const isNarrow = width > 0 && width < NARROWEST_WITH_PALETTE;
  const canvas = useRef<HTMLDivElement>(null);
  const noteSteering = useFraming(useSize(canvas));
  const isCovered = useOpenMachine() !== undefined;
  useAsCanvas(canvas, noteSteering);
  return (
    <section
      ref={pane}
      className="graph"
      aria-label="Brain"
      onPointerDownCapture={() => useLevel.setState({ hasKeys: false })}
    >
      {!isNarrow && <Palette />}
      <div className="graph-main">
        <div className="toolbar graph-bar">
          <BrainChoice />
          <PresetBar />
          {!isCovered && <FitButton subject="the brain" onClick={reveal} />}
          {paneButtons}
        </div>
        <div ref={canvas} className="graph-canvas">
          <div className="under-diagram" inert={isCovered}>
            <GraphCanvas onSteered={noteSteering} />
            <WireRefusal />
          </div>
          {isCovered && <StateDiagram />}
        </div>
        <FirstSteps />
      </div>
    </section>
  );
}

export function GraphPane(props: GraphPaneProps): ReactNode {
  const generation = useDocument((state) => state.generation);
  const brainId = useShownBrainId();
  // Another brain gets a fresh canvas, so that nothing measured for one node is taken for its namesake.
  return (
    <ReactFlowProvider key={`${generation} ${brainId}`}>
      <Graph {...props} />
    </ReactFlowProvider>
  );
}
