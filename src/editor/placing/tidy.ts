import type { Rect } from '@xyflow/react';
import { commentKey } from '../../graph/edit/comment-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain } from '../../graph/model/project.ts';
import { boxesOf, withPlaces } from './boxes.ts';
import { frameKeys, heldBy, withFramesFollowing } from './frames.ts';
import { arranged } from './layout.ts';
import { boundsOf, slidClear } from './rects.ts';

/** Notes have no wires to go by, so each stays where it is, or slides down until it covers nothing. */
function withNotesClear(brain: Brain): Brain {
  const boxes = boxesOf(brain);
  const noteKeys = new Set(brain.notes?.map(({ id }) => commentKey('note', id)));
  const taken = [...boxes].filter(([key]) => !noteKeys.has(key)).map(([, box]) => box);
  const places = new Map<string, Rect>();
  for (const key of noteKeys) places.set(key, slidClear(boxes.get(key) as Rect, [...taken, ...places.values()]));
  return withPlaces(brain, places);
}

/** Lays these nodes out in columns, from the corner where they are. Each frame keeps its nodes together. */
export function tidied(brain: Brain, ids: ReadonlySet<string>): Brain {
  const boxes = boxesOf(brain);
  const graph = BrainGraph.of({ id: brain.id, nodes: brain.nodes?.filter(({ id }) => ids.has(id)) });
  const innermostFrames = new Map(
    frameKeys(brain)
      .reverse()
      .flatMap((frame) => heldBy(brain, frame).map((key) => [key, frame] as const)),
  );
  const laidOut = [...arranged(graph, innermostFrames)];
  const before = boundsOf(graph.ids.flatMap((id) => boxes.get(id) ?? []));
  const after = boundsOf(laidOut.map(([, box]) => box));
  const others = BrainGraph.of(brain).ids.flatMap((id) => (ids.has(id) ? [] : (boxes.get(id) ?? [])));
  const corner = slidClear({ ...after, x: before.x, y: before.y }, others);
  const places = new Map(
    laidOut.map(([id, { x, y }]) => [id, { x: x + corner.x - after.x, y: y + corner.y - after.y }]),
  );
  const withoutNotes = { ...brain, notes: undefined };
  return withNotesClear(withFramesFollowing(withoutNotes, withPlaces(brain, places), 'fit'));
}
