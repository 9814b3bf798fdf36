// The view in which a brain opens.
import { getViewportForBounds, type Rect, type Viewport } from '@xyflow/react';
import type { Brain } from '../../graph/model/project.ts';
import type { Size } from '../../ui/use-size.ts';
import { boxesOf } from '../placing/boxes.ts';
import { boundsOf } from '../placing/rects.ts';
import { MIN_ZOOM } from './canvas.ts';

/** At this zoom a node's 13 px text is just over 12 px. */
const READABLE_ZOOM = 0.93;
/** At this one it is 9 px. */
const LEAST_READABLE_ZOOM = 0.7;
/** In pixels. Live values and badges stand above their nodes, so the top needs more. */
const PADDING = { x: 10, top: 14, bottom: 8 };
const GRAPH_BAR_HEIGHT = 42;
/** A brain with little but its Mover is framed with room on its left, where the rest will go. */
const WORKING_WIDTH = 764;
const WORKING_HEIGHT = 370;

export function viewOf(bounds: Rect, { width, height }: Size, mostZoom = 1): Viewport {
  const padding = { x: `${PADDING.x}px`, top: `${PADDING.top}px`, bottom: `${PADDING.bottom}px` } as const;
  return getViewportForBounds(bounds, width, height, MIN_ZOOM, mostZoom, padding);
}

/**
 * For a pane that has just narrowed. Rather than shrink past reading, the brain keeps its right end in view, where the
 * blend and the Mover are.
 */
export function readableViewOf(bounds: Rect, size: Size, zoomBefore: number): Viewport {
  const whole = viewOf(bounds, size);
  const fittingHeight = viewOf({ ...bounds, width: 1 }, size);
  const zoom = Math.min(zoomBefore, fittingHeight.zoom, READABLE_ZOOM);
  if (whole.zoom >= Math.min(zoom, LEAST_READABLE_ZOOM)) return whole;
  const { y } = viewOf({ ...bounds, width: 1 }, size, zoom);
  return { x: size.width - PADDING.x - zoom * (bounds.x + bounds.width), y, zoom };
}

export function withRoomToWork(bounds: Rect): Rect {
  const width = Math.max(bounds.width, WORKING_WIDTH);
  return { ...bounds, x: bounds.x + bounds.width - width, width, height: Math.max(1, bounds.height) };
}

/** How tall the graph's pane must be for the whole of this brain to be read. */
export function paneHeightFor(brain: Brain): number {
  const boxes = [...boxesOf(brain).values()];
  const height = boxes.length > 1 ? boundsOf(boxes).height : WORKING_HEIGHT;
  return READABLE_ZOOM * height + PADDING.top + PADDING.bottom + GRAPH_BAR_HEIGHT;
}
