import { Background, MiniMap, ReactFlow, SelectionMode, useViewportStore } from '@xyflow/react';
import { type MouseEvent, memo, type ReactNode, useState } from 'react';
import { useFocus, useShownBrain } from '../../state/focus.ts';
import { pointOf } from '../../ui/point.ts';
import { showsMinimap } from '../actions/graph-actions.ts';
import { FrameCard, NoteCard } from '../cards/comment-nodes.tsx';
import { NodeCard } from '../cards/node-card.tsx';
import { tintColor } from '../cards/tint.ts';
import { searchForNode } from '../palette/node-search.ts';
import { paletteDrop } from '../palette/palette-drop.ts';
import { useWireDrag } from '../wiring/use-wire-drag.ts';
import { WireLine } from '../wiring/wire-line.tsx';
import { MAX_ZOOM, MIN_ZOOM } from './canvas.ts';
import type { FlowNode } from './flow-elements.ts';
import { useFrameSelecting } from './selecting.ts';
import { useFlow } from './use-flow.ts';

const nodeTypes = { node: NodeCard, note: NoteCard, frame: FrameCard };
const edgeTypes = { default: WireLine };
const SELECTION_KEYS = ['Shift', 'Control', 'Meta'];
/** Below this zoom no field can be read, and painting hundreds of them would take most of each frame. */
const FAR_ZOOM = 0.35;
/** Up to this many, nodes that are out of view stay in the page, where the Tab key can reach them. */
const MOST_ALWAYS_RENDERED = 60;
/** Dragging a wire pans the view within 40 px of an edge, which is much of a low pane. React Flow's 15 px a frame runs away. */
const AUTO_PAN_SPEED = 5;
const MINIMAP_SIZE = { width: 160, height: 110 };

/** On the empty canvas it searches for a node, and on a title or a note it edits that. */
function doubleClick({ target, nativeEvent }: MouseEvent): void {
  if (!(target instanceof Element)) return;
  const renaming = target
    .closest('.node-header, .pill > svg, .frame-title, .note')
    ?.closest('.react-flow__node')
    ?.getAttribute('data-id');
  if (renaming) useFocus.setState({ renaming });
  else if (target.matches('.react-flow__pane')) searchForNode(pointOf(nativeEvent));
}

function minimapColor(node: FlowNode): string {
  if (node.type === 'node') return tintColor(node.data.origin.tint) ?? 'var(--line-strong)';
  return node.type === 'note' ? 'var(--note-ground)' : 'var(--sunken)';
}

const Overview = memo(function Overview(): ReactNode {
  const brain = useShownBrain();
  const isShown = useFocus((focus) => showsMinimap(brain, focus));
  if (!isShown) return null;
  return (
    <MiniMap
      pannable
      zoomable
      position="bottom-left"
      ariaLabel="Minimap"
      style={MINIMAP_SIZE}
      nodeColor={minimapColor}
    />
  );
});

/** Apart from the rest of the pane, because this renders for every move of a drag. */
export function GraphCanvas({ onSteered }: { onSteered(): void }): ReactNode {
  const flow = useFlow();
  // A fitted brain has nodes right at the edge, and taking hold of one must not pan the view.
  const [isPointerOutside, setIsPointerOutside] = useState(false);
  const isFar = useViewportStore(({ transform }) => transform[2] < FAR_ZOOM);
  return (
    <ReactFlow
      data-far={isFar}
      {...flow}
      {...useWireDrag()}
      {...useFrameSelecting()}
      {...paletteDrop}
      nodeTypes={nodeTypes}
      edgeTypes={edgeTypes}
      onDoubleClick={doubleClick}
      onMove={(byUser) => byUser && onSteered()}
      minZoom={MIN_ZOOM}
      maxZoom={MAX_ZOOM}
      deleteKeyCode={null}
      panActivationKeyCode={null}
      selectionKeyCode={SELECTION_KEYS}
      multiSelectionKeyCode={SELECTION_KEYS}
      selectionMode={SelectionMode.Partial}
      connectOnClick={false}
      zoomOnDoubleClick={false}
      autoPanOnNodeDrag={isPointerOutside}
      onMouseEnter={() => setIsPointerOutside(false)}
      onMouseLeave={() => setIsPointerOutside(true)}
      autoPanSpeed={AUTO_PAN_SPEED}
      connectionRadius={16}
      connectionDragThreshold={3}
      elevateEdgesOnSelect={false}
      elevateNodesOnSelect={false}
      onlyRenderVisibleElements={(flow.nodes?.length ?? 0) > MOST_ALWAYS_RENDERED}
    >
      <Background gap={20} />
      <Overview />
    </ReactFlow>
  );
}
