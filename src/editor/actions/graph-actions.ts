// What the user can do to the shown brain. Each edit is one step of the history.

import { disconnect, removeNodes, setInNode } from '../../graph/edit/brain-edits.ts';
import { removeComments, updateComment } from '../../graph/edit/comment-edits.ts';
import { behaviourBehind } from '../../graph/edit/solo.ts';
import { dissolveNodes } from '../../graph/edit/wire-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, Frame, GraphNode, Note } from '../../graph/model/project.ts';
import { withoutSockets } from '../../graph/subgraphs/gone-sockets.ts';
import type { Vector } from '../../math/vector.ts';
import { edit } from '../../state/document.ts';
import { currentBrain, inBrain, keepInView, reveal, select, useFocus } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { endSolo, startSolo } from '../../state/solo.ts';
import { type ValueEditor, valueEditor } from '../../state/value-editor.ts';
import type { Path } from '../../values/json.ts';
import { counted } from '../../values/wording.ts';
import { wireId } from '../cards/sockets.ts';
import { aligned, type Edge } from '../placing/align.ts';
import { boxesOf, withPlaces } from '../placing/boxes.ts';
import { withHeld } from '../placing/frames.ts';
import { tidied } from '../placing/tidy.ts';

/** A brain with more nodes than this gets a minimap, unless the user has said otherwise. */
const MOST_WITHOUT_MINIMAP = 24;
/** As far as React Flow moves a node that has the focus. */
const NUDGE = 5;

export function nodeEditor<Value>(id: string, path: Path): ValueEditor<Value> {
  return valueEditor((value) => inBrain((brain) => setInNode(brain, id, path, value)));
}

export function editComment(key: string, fields: Partial<Note & Frame>): void {
  edit(inBrain((brain) => updateComment(brain, key, fields)));
}

export function selectedNodes(): GraphNode[] {
  const { nodes } = useFocus.getState();
  return currentBrain()?.nodes?.filter(({ id }) => nodes.has(id)) ?? [];
}

function unwire(ids: ReadonlySet<string>): (brain: Brain) => Brain {
  return (brain) => disconnect(brain, (wire) => ids.has(wireId(wire)));
}

/** A subgraph's socket takes its uses' wires with it. */
function removeWith(nodes: ReadonlySet<string>, remove: (brain: Brain) => Brain): void {
  const shown = currentBrain();
  edit((project) => {
    const edited = inBrain((brain) => removeComments(remove(brain), nodes))(project);
    return shown?.subgraph ? withoutSockets(edited, shown, nodes) : edited;
  });
}

export function deleteSelection(): void {
  const { nodes, wires } = useFocus.getState();
  removeWith(nodes, (brain) => removeNodes(unwire(wires)(brain), nodes));
  select([]);
}

/** Mutes the selected nodes, or unmutes them if all are muted. */
export function toggleMuted(): void {
  const nodes = selectedNodes();
  const muted = nodes.every((node) => node.muted) ? undefined : true;
  edit(inBrain((brain) => nodes.reduce((edited, { id }) => setInNode(edited, id, ['muted'], muted), brain)));
}

export function selectAll(): void {
  const brain = currentBrain();
  if (brain) select(boxesOf(brain).keys());
}

export function dissolveSelection(): void {
  const { nodes } = useFocus.getState();
  const inUse = (): readonly GraphNode[] => BrainGraph.of(currentBrain() ?? { id: '' }).inUse();
  const before = inUse().filter(({ id }) => !nodes.has(id));
  removeWith(nodes, (brain) => dissolveNodes(brain, nodes));
  const after = new Set(inUse().map(({ id }) => id));
  const loose = before.filter(({ id }) => !after.has(id)).length;
  if (loose > 0)
    remark(
      `Not every wire had a place to go, so ${counted(loose, 'node')} no longer reach${loose === 1 ? 'es' : ''} the Mover.`,
    );
  select([]);
}

/** The one behaviour that is selected, itself or by its Weight. */
export function selectedBehaviour(): GraphNode | undefined {
  const [brain, [node, ...others]] = [currentBrain(), selectedNodes()];
  return brain && node && others.length === 0 ? behaviourBehind(brain, node) : undefined;
}

export function toggleSolo(): void {
  const id = selectedBehaviour()?.id;
  if (id === undefined || id === useFocus.getState().solo) endSolo();
  else startSolo(id);
}

export function renameSelection(): void {
  const [renaming] = useFocus.getState().nodes;
  if (renaming === undefined) return;
  keepInView(renaming);
  useFocus.setState({ renaming });
}

export function alignSelection(edge: Edge): void {
  edit(inBrain((brain) => aligned(brain, useFocus.getState().nodes, edge)));
}

/** Tidies the selected nodes if there are several, and otherwise the whole brain. */
export function tidy(): void {
  const selected = selectedNodes().map(({ id }) => id);
  edit(inBrain((brain) => tidied(brain, new Set(selected.length > 1 ? selected : BrainGraph.of(brain).ids))));
  if (selected.length > 1) keepInView(...selected);
  else reveal();
}

export function showsMinimap(brain = currentBrain(), focus = useFocus.getState()): boolean {
  return focus.showsMinimap ?? (brain?.nodes?.length ?? 0) > MOST_WITHOUT_MINIMAP;
}

/** The nodes that have been pushed since the brain was this. */
export function movedSince(before: Brain): string[] {
  const earlier = BrainGraph.of(before);
  return (currentBrain()?.nodes ?? [])
    .filter(({ id, position }) => earlier.node(id)?.position !== position)
    .map(({ id }) => id);
}

export function nudgeSelection([across, down]: Vector): void {
  const nudged = (brain: Brain): Brain => {
    const keys = withHeld(brain, useFocus.getState().nodes);
    const boxes = [...boxesOf(brain)].filter(([key]) => keys.has(key));
    return withPlaces(
      brain,
      new Map(boxes.map(([key, { x, y }]) => [key, { x: x + across * NUDGE, y: y + down * NUDGE }])),
    );
  };
  edit(inBrain(nudged));
}
