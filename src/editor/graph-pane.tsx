import {
  Background,
  type Connection,
  type Edge,
  ReactFlow,
  ReactFlowProvider,
  SelectionMode,
  useReactFlow,
} from '@xyflow/react';
import { Scan } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef } from 'react';
import { useDocument } from '../state/document.ts';
import { focusBrain, reveal, useShownBrainId } from '../state/focus.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { idOptions, SelectField } from '../ui/select-field.tsx';
import { type Size, useSize } from '../ui/use-size.ts';
import { addFromPalette } from './add-actions.ts';
import { FrameCard, NoteCard } from './comment-nodes.tsx';
import { freeSpot } from './free-spot.ts';
import { tryWire, wireRefusalHere } from './graph-actions.ts';
import { FirstSteps, Remark } from './graph-overlay.tsx';
import { NodeCard } from './node-card.tsx';
import { NODE_TYPE_DATA, Palette } from './palette.tsx';
import { PresetBar } from './preset-bar.tsx';
import { wireOf } from './sockets.ts';
import { useFlow } from './use-flow.ts';
import { MIN_ZOOM, useFraming } from './use-framing.ts';
import { WireLine } from './wire-line.tsx';
import { dropWire } from './wiring.ts';
import '@xyflow/react/base.css';
import './graph.css';
import './node.css';
import './comments.css';
import './palette.css';
import './preset-bar.css';

interface GraphPaneProps {
  readonly paneButtons: ReactNode;
}

const nodeTypes = { node: NodeCard, note: NoteCard, frame: FrameCard };
const edgeTypes = { default: WireLine };
const ADD_TO_SELECTION = ['Shift', 'Control', 'Meta'];
/** A dropped node lands with the middle of its header under the pointer. */
const HEADER_MIDDLE = 16;

const isValidConnection = (connection: Connection | Edge): boolean => !wireRefusalHere(wireOf(connection));
const onConnect = (connection: Connection): void => tryWire(wireOf(connection));

function allowNodeDrop(event: DragEvent): void {
  if (event.dataTransfer.types.includes(NODE_TYPE_DATA)) event.preventDefault();
}

function BrainChoice(): ReactNode {
  const brains = useDocument(({ committed }) => committed.brains);
  const shownId = useShownBrainId();
  if (!brains || !shownId || brains.length < 2) return null;
  return <SelectField label="Brain" value={shownId} options={idOptions(brains)} onChange={focusBrain} />;
}

/** Apart from the rest of the pane, because this renders for every move of a drag. */
function Canvas({ size }: { readonly size: Size }): ReactNode {
  const flow = useFlow();
  const noteSteering = useFraming(size);
  const { screenToFlowPosition } = useReactFlow();
  const addAtPointer = ({ dataTransfer, clientX, clientY }: DragEvent): void => {
    const { x, y } = screenToFlowPosition({ x: clientX, y: clientY });
    addFromPalette(dataTransfer.getData(NODE_TYPE_DATA), ({ width }) => [
      Math.round(x - width / 2),
      Math.round(y - HEADER_MIDDLE),
    ]);
  };
  return (
    <ReactFlow
      {...flow}
      nodeTypes={nodeTypes}
      edgeTypes={edgeTypes}
      isValidConnection={isValidConnection}
      onConnect={onConnect}
      onConnectEnd={dropWire}
      onDragOver={allowNodeDrop}
      onDrop={addAtPointer}
      onMove={(byUser) => byUser && noteSteering()}
      minZoom={MIN_ZOOM}
      deleteKeyCode={null}
      panActivationKeyCode={null}
      multiSelectionKeyCode={ADD_TO_SELECTION}
      selectionMode={SelectionMode.Partial}
      connectOnClick={false}
      zoomOnDoubleClick={false}
      connectionRadius={16}
      elevateEdgesOnSelect={false}
      elevateNodesOnSelect={false}
      onlyRenderVisibleElements
    >
      <Background gap={20} />
    </ReactFlow>
  );
}

function Graph({ paneButtons }: GraphPaneProps): ReactNode {
  const canvas = useRef<HTMLDivElement>(null);
  const size = useSize(canvas);
  const { getViewport } = useReactFlow();
  const addInView = (type: string): void => {
    const { x, y, zoom } = getViewport();
    const view = { x: -x / zoom, y: -y / zoom, width: size.width / zoom, height: size.height / zoom };
    addFromPalette(type, (added, brain) => freeSpot(type, added, brain, view));
  };
  return (
    <section className="graph" aria-label="Brain">
      <Palette onPick={addInView} />
      <div className="graph-main">
        <div ref={canvas} className="graph-canvas">
          <Canvas size={size} />
          <FirstSteps />
          <div className="toolbar graph-toolbar">
            <BrainChoice />
            <span className="spacer" />
            <IconButton icon={Scan} label="Fit the brain" onClick={reveal} />
            {paneButtons}
          </div>
          <Remark />
        </div>
        <PresetBar />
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
