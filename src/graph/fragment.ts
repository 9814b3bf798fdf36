// A fragment is what the clipboard holds: a small project, with one brain, its subgraphs, and the scenery that its nodes name.

import { definitionOf } from '../nodes/catalogue.ts';
import type { InputSpec } from '../nodes/input.ts';
import { followsScale } from '../nodes/quantity.ts';
import { connect, disconnect, placeRefusal, withNodeValue, withSources } from './brain-edits.ts';
import { BrainGraph } from './brain-graph.ts';
import { commentKey, shifted, withCommentsOf } from './comment-edits.ts';
import { movedValues, withPresetValues } from './fragment-presets.ts';
import { idSupply, streamsOf } from './ids.ts';
import { own, withValueAt } from './json.ts';
import { scaledBy } from './level/shapes.ts';
import { limits, TOO_MANY_NODES } from './limits.ts';
import { ProjectError } from './problem.ts';
import { type Brain, FORMAT_VERSION, type GraphNode, type Project, type Scene, type Vector } from './project.ts';
import { withUsesRenamed } from './rename.ts';
import { appended } from './scene-edits.ts';
import { subgraphsFor, withSubgraphs } from './subgraphs/carry.ts';
import { linked } from './subgraphs/link.ts';
import { Subgraphs } from './subgraphs/uses.ts';
import { sourceOf } from './wires.ts';
import { quote } from './wording.ts';

export interface Pasted {
  readonly project: Project;
  /** What was added, by its key on the canvas. */
  readonly keys: readonly string[];
}

function knownInputs(node: GraphNode): { name: string; spec: InputSpec; value: unknown }[] {
  return Object.entries(definitionOf(node)?.inputs ?? {})
    .map(([name, spec]) => ({ name, spec, value: own(node.inputs, name) }))
    .filter(({ value }) => value !== undefined);
}

function namedBy<Item extends { id: string }>(
  nodes: readonly GraphNode[],
  kind: InputSpec['kind'],
  items: readonly Item[] = [],
): Item[] {
  const names = new Set(nodes.flatMap(knownInputs).flatMap(({ spec, value }) => (spec.kind === kind ? [value] : [])));
  return items.filter(({ id }) => names.has(id));
}

/** The targets, paths and fields that these nodes name, and the targets of those fields. */
function neededBy(
  nodes: readonly GraphNode[],
  scene: Scene | undefined,
): Required<Pick<Scene, 'targets' | 'paths' | 'fields'>> {
  const fields = namedBy(nodes, 'field', scene?.fields);
  const named = namedBy(nodes, 'targetName', scene?.targets);
  const targets = scene?.targets?.filter(
    (target) => named.includes(target) || fields.some((field) => field.target === target.id),
  );
  return { targets: targets ?? [], paths: namedBy(nodes, 'path', scene?.paths), fields };
}

/** Only the wires between these nodes stay. */
function withInnerWires(nodes: GraphNode[]): GraphNode[] {
  const ids = new Set(nodes.map(({ id }) => id));
  return disconnect({ id: '', nodes }, ({ from }) => !ids.has(from.node)).nodes ?? [];
}

export function fragmentOf(project: Project, brain: Brain, keys: ReadonlySet<string>): Project {
  const { scene, presets } = project;
  const nodes = withInnerWires((brain.nodes ?? []).filter(({ id }) => keys.has(id)));
  const subgraphs = subgraphsFor(project, nodes);
  const ids = new Map(nodes.map(({ id }) => [id, id]));
  const notes = brain.notes?.filter(({ id }) => keys.has(commentKey('note', id)));
  const frames = brain.frames?.filter(({ id }) => keys.has(commentKey('frame', id)));
  return {
    format: 'scurry',
    version: FORMAT_VERSION,
    brains: [{ id: brain.id, nodes, notes, frames }, ...subgraphs],
    presets: presets?.map(({ id, label, set }) => ({
      id,
      label,
      set: Object.fromEntries(movedValues(set, brain.id, brain.id, ids)),
    })),
    scene: {
      scale: scene?.scale,
      ...neededBy([...nodes, ...subgraphs.flatMap((subgraph) => subgraph.nodes ?? [])], scene),
    },
  };
}

/** Lengths take this project's scale, and groups that it does not have are forgotten. */
function adapted(node: GraphNode, { scene }: Project, ratio: number): GraphNode {
  const isKnownGroup = (id: unknown): boolean => id === '*' || (scene?.groups ?? []).some((group) => group.id === id);
  return knownInputs(node).reduce((edited, { name, spec, value }) => {
    if (spec.kind === 'groups') {
      const known = [value].flat().filter(isKnownGroup);
      const kept = known.length === [value].flat().length ? value : known.length > 0 ? known : undefined;
      return withNodeValue(edited, ['inputs', name], kept);
    }
    const isLength = spec.kind === 'number' ? followsScale(spec.quantity) : spec.kind !== 'curve';
    return isLength ? withNodeValue(edited, ['inputs', name], scaledBy(value, ratio)) : edited;
  }, node);
}

function withScenery(project: Project, { scene }: Project, nodes: readonly GraphNode[], ratio: number): Project {
  const { targets, paths, fields } = neededBy(nodes, scene);
  const lists = {
    targets: targets.map((target) => ({ ...target, position: scaledBy(target.position, ratio) })),
    paths: paths.map((path) => ({ ...path, points: scaledBy(path.points, ratio) })),
    // Strokes and cells belong to the level that they were made for.
    fields: fields.map(({ id, target }) => ({ id, ...(target && { target }) })),
  };
  return (['targets', 'paths', 'fields'] as const).reduce((edited, list) => {
    const present = new Set(edited.scene?.[list]?.map(({ id }) => id));
    return appended(edited, ['scene', list], ...lists[list].filter(({ id }) => !present.has(id)));
  }, project);
}

/** Adds the fragment's first brain to one of the project's. Throws a `ProjectError` when there is no room for it. */
export function pasteFragment(before: Project, brain: Brain, fragment: Project, shift: Vector): Pasted {
  const ratio = (before.scene?.scale ?? 1) / (fragment.scene?.scale ?? 1);
  const [source = { id: '' }] = linked(fragment).brains ?? [];
  const subgraphs = subgraphsFor(fragment, source.nodes ?? []).map((subgraph) => ({
    ...subgraph,
    nodes: subgraph.nodes?.map((node) => adapted(node, before, ratio)) ?? [],
  }));
  const { project, ids: subgraphIds } = withSubgraphs(before, subgraphs);
  const { nodes: offered = [] } = withUsesRenamed(source, subgraphIds);
  const { mover, nodes: present } = BrainGraph.of(brain);
  const offeredMover = offered.find(({ type }) => type === 'output');
  const nodes = withInnerWires(
    offered.filter(
      (node) => !placeRefusal(brain, node.type) && (node.type !== 'output' || (!mover && node === offeredMover)),
    ),
  );
  if (present.length + nodes.length > limits.nodes) throw new ProjectError(TOO_MANY_NODES);

  const freshNodeId = idSupply(present);
  const newIds = new Map(nodes.map(({ id }) => [id, freshNodeId(id)]));
  const streams = new Set(present.flatMap(streamsOf));
  const copied = (node: GraphNode): GraphNode => {
    const copy = { ...adapted(node, project, ratio), id: newIds.get(node.id) ?? node.id };
    // A copy beside its original must not draw the same random numbers.
    const alone = withValueAt(
      copy,
      ['stream'],
      node.stream === '' || streams.has(node.stream ?? '') ? undefined : node.stream,
    );
    return shifted(
      withSources(alone, (id) => newIds.get(id) ?? id),
      shift,
    );
  };
  let edited: Brain = { ...brain, nodes: [...present, ...nodes.map(copied)] };

  const steering = sourceOf(own(offeredMover?.inputs, 'force'));
  const steerer = steering && newIds.get(steering.node);
  if (mover && steerer && own(mover.inputs, 'force') === undefined)
    edited = connect(edited, { from: { ...steering, node: steerer }, to: { node: mover.id, input: 'force' } });

  const commented = withCommentsOf(source, edited, shift);
  const keys = [...newIds.values(), ...commented.keys];
  const furnished = withScenery(
    project,
    fragment,
    [...nodes, ...subgraphs.flatMap((subgraph) => subgraph.nodes)],
    ratio,
  );
  const pasted = withValueAt(furnished, ['brains', project.brains?.indexOf(brain) ?? 0], commented.brain);
  new Subgraphs(pasted).within([edited], (_, used) => {
    throw new ProjectError(`The subgraph ${quote(used.id)} would contain itself.`);
  });
  return { project: ratio === 1 ? withPresetValues(pasted, brain.id, fragment, newIds) : pasted, keys };
}
