// Wiring from a list: for a wire that is dropped on the empty canvas, and for the keyboard.

import { displacedForce } from '../../graph/edit/blend.ts';
import { addNode, addRefusal, connect, isWired } from '../../graph/edit/brain-edits.ts';
import { entriesOf, insertInWire, outputsOf } from '../../graph/edit/wire-edits.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode } from '../../graph/model/project.ts';
import { type Wire, wiresInto } from '../../graph/model/wires.ts';
import { postOrder } from '../../math/post-order.ts';
import { CATEGORY_TITLES, definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { currentBrain, useFocus } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import type { Point } from '../../ui/point.ts';
import { showPicker } from '../../ui/popups/picker.tsx';
import { own } from '../../values/json.ts';
import { addEntry } from '../actions/add-actions.ts';
import { selectedNodes } from '../actions/graph-actions.ts';
import { namesOf } from '../canvas/brain-view.ts';
import { canvas } from '../canvas/canvas.ts';
import { iconOf } from '../cards/node-icons.ts';
import { wireId } from '../cards/sockets.ts';
import { bareNode, currentEntries, search } from '../palette/entries.ts';
import { entryItem, type Findable } from '../palette/node-search.ts';
import { boxesOf } from '../placing/boxes.ts';
import { byHeader, clearOfOthers, type Placer } from '../placing/placers.ts';
import { COLUMN_GAP } from '../placing/rects.ts';
import { type End, fittingWires } from './fitting.ts';
import { insertedIn } from './inserting.ts';
import { tryWire } from './wire-actions.ts';

/** A new node of each type that fits one of these ends. */
function newNodeItems(brain: Brain, node: GraphNode, ends: readonly End[], place: Placer): Findable[] {
  const wireTo = (other: GraphNode): Wire | undefined => ends.flatMap((end) => fittingWires(end, node, other))[0];
  const add = (type: string): void => {
    let offered: Wire | undefined;
    addEntry(type, clearOfOthers(place), (added, other) => {
      const wire = wireTo(other);
      offered = wire && displacedForce(added, wire) && wire;
      return wire && !offered ? connect(added, wire) : added;
    });
    if (offered) tryWire(offered);
  };
  const fitting = currentEntries().filter(
    ({ type }) => !addRefusal(brain, type) && wireTo(bareNode(type) ?? { id: '', type }),
  );
  // A behaviour's force most often goes on to a Weight or a Sum.
  const leadsWithBlends = ends.some((end) => 'output' in end && end.output === 'force');
  const blends = fitting.filter(({ section }) => leadsWithBlends && section === CATEGORY_TITLES.blend);
  return [...new Set([...blends, ...fitting])].map((entry) => entryItem(entry, () => add(entry.type)));
}

function show(label: string, at: Point, items: readonly Findable[]): void {
  if (items.length > 0) showPicker({ label, at, find: (query) => search(items, query) });
  else remark('No node fits there.');
}

/** `at` is a point of the screen. */
export function searchForFit(end: End, at: Point): void {
  const brain = currentBrain();
  const node = brain && BrainGraph.of(brain).node(end.node);
  if (!brain || !node) return;
  const place = byHeader(canvas().fromScreen(at), 'output' in end ? 0 : 1);
  show('Add a node that fits', at, newNodeItems(brain, node, [end], place));
}

/** The nodes that can be wired to that side of this one without making a cycle. */
function lawfulPartners(graph: BrainGraph, node: GraphNode, side: 'output' | 'input'): GraphNode[] {
  const barred = new Set(side === 'output' ? postOrder([node], (other) => graph.needs(other)) : [node]);
  if (side === 'input') {
    for (const other of graph.upstream(graph.nodes))
      if (graph.needs(other).some((feeder) => barred.has(feeder))) barred.add(other);
  }
  // A Previous can close a loop, and the wire itself says if it is the wrong one.
  const closesLoops = (other: GraphNode): boolean => roleOf(side === 'output' ? other : node) === 'delay';
  return graph.nodes.filter((other) => !barred.has(other) || closesLoops(other));
}

/** Lists what the selected node can be wired to, on one side: the brain's free sockets, new nodes, and sockets in use. */
export function searchForPartner(side: 'output' | 'input'): void {
  const brain = currentBrain();
  const [node] = selectedNodes();
  const box = brain && node && boxesOf(brain).get(node.id);
  if (!brain || !node || !box) return;
  const graph = BrainGraph.of(brain);
  const names = namesOf(brain);
  const ends: End[] = side === 'output' ? outputsOf(node) : entriesOf(node);
  const itemOf = (other: GraphNode, wire: Wire): Findable & { isFree: boolean } => {
    const target = side === 'output' ? other : node;
    const input = own(definitionOf(target)?.inputs, wire.to.input)?.label;
    return {
      key: `${wire.from.node}.${wire.from.output} ${wireId(wire)}`,
      title: names.get(other.id) ?? other.id,
      synonyms: [other.id],
      icon: iconOf(other.type),
      hint: `${other.id}: ${input}`,
      detail: `Wires the ${wire.from.output} of ${names.get(wire.from.node)} into ${input} of ${names.get(wire.to.node)}.`,
      isFree: !isWired(target, wire.to.input),
      run: () => tryWire(wire),
    };
  };
  const present = ends.flatMap((end) =>
    lawfulPartners(graph, node, side).flatMap((other) =>
      fittingWires(end, node, other).map((wire) => itemOf(other, wire)),
    ),
  );
  const edge = { x: side === 'output' ? box.x + box.width + COLUMN_GAP : box.x - COLUMN_GAP, y: box.y };
  const beside: Placer = ({ width }) => ({ x: side === 'output' ? edge.x : edge.x - width, y: edge.y });
  const added = newNodeItems(brain, node, ends, beside).map((item) => ({ ...item, hint: 'New' }));
  const label = `Wire ${names.get(node.id)} ${side === 'output' ? 'to' : 'from'}`;
  show(label, canvas().toScreen({ x: box.x, y: box.y + box.height + 8 }), [
    ...present.filter(({ isFree }) => isFree),
    ...added,
    ...present.filter(({ isFree }) => !isFree),
  ]);
}

/** Lists the nodes that can go into the selected wire. `at` is a point of the screen. */
export function searchForInsert(at?: Point): void {
  const brain = currentBrain();
  const wire = brain?.nodes?.flatMap(wiresInto).find((candidate) => useFocus.getState().wires.has(wireId(candidate)));
  const source = brain && wire && boxesOf(brain).get(wire.from.node);
  if (!brain || !wire || !source) return;
  const fits = (type: string): boolean =>
    insertInWire(addNode(brain, bareNode(type) ?? { id: '', type }), '', wire) !== undefined;
  const insert = (type: string): void =>
    addEntry(
      type,
      () => source,
      (added, { id }) => insertedIn(added, id, wire),
    );
  const items = currentEntries()
    .filter(({ type }) => fits(type))
    .map((entry) => entryItem(entry, () => insert(entry.type)));
  show('Insert a node', at ?? canvas().toScreen(source), items);
}
