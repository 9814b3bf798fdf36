// The ways of selecting that React Flow leaves to us: frames, and whatever a context menu is opened on.

import { type Node, type ReactFlowProps, useReactFlowStoreApi } from '@xyflow/react';
import { type MouseEvent, useMemo } from 'react';
import { currentBrain, select, useFocus } from '../../state/focus.ts';
import { holdKeys } from '../../ui/hold-keys.ts';
import type { Point } from '../../ui/point.ts';
import { boxesOf, isFrameKey } from '../placing/boxes.ts';
import { boundsOf, contains } from '../placing/rects.ts';
import { canvas } from './canvas.ts';

type FrameSelecting = Pick<ReactFlowProps, 'onNodeClick' | 'onSelectionStart' | 'onSelectionEnd'>;

/** React Flow adds a node to the selection, but does not narrow the selection to one that is in it. */
function click({ shiftKey, ctrlKey, metaKey, target }: MouseEvent, { id }: Node): void {
  const chosen = new Set(useFocus.getState().nodes);
  if (!(shiftKey || ctrlKey || metaKey)) {
    if (!(target instanceof Element && target.closest('.nodrag'))) select([id]);
  } else if (isFrameKey(id)) {
    if (!chosen.delete(id)) chosen.add(id);
    select(chosen);
  }
}

/** A click on its title selects a frame, and so does a box that is drawn round the whole of it. */
export function useFrameSelecting(): FrameSelecting {
  const { selectionStore } = useReactFlowStoreApi();
  return useMemo((): FrameSelecting => {
    let start: Point | undefined;
    return {
      onNodeClick: click,
      onSelectionStart() {
        const { startX = 0, startY = 0 } = selectionStore.getState().userSelectionRect ?? {};
        start = { x: startX, y: startY };
        holdKeys(() => {
          start = undefined;
        });
      },
      onSelectionEnd({ clientX: x, clientY: y }) {
        if (!start) return select([]);
        const drawn = boundsOf(
          [start, canvas().fromScreen({ x, y })].map((corner) => ({ ...corner, width: 0, height: 0 })),
        );
        const inside = [...boxesOf(currentBrain() ?? { id: '' })].filter(
          ([key, box]) => isFrameKey(key) && contains(drawn, box),
        );
        const { nodes, wires } = useFocus.getState();
        select([...nodes, ...inside.map(([key]) => key)], wires);
      },
    };
  }, [selectionStore]);
}

/** Makes sure that this part of the canvas is selected, and says what kind it is. Undefined when it is not in the canvas. */
export function selectPointed(element: Element): 'node' | 'wire' | 'canvas' | undefined {
  if (!element.closest('.react-flow')) return undefined;
  const node = element.closest('.react-flow__node')?.getAttribute('data-id');
  const wire = element.closest('.react-flow__edge')?.getAttribute('data-id');
  if (node && !useFocus.getState().nodes.has(node)) select([node]);
  if (wire) select([], [wire]);
  if (node) return 'node';
  return wire ? 'wire' : 'canvas';
}
