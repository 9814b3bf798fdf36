// A fragment is what the clipboard holds: a small project, with one brain, its subgraphs, and the scenery that its nodes name.

import type { Vector } from '../../math/vector.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import type { InputSpec } from '../../nodes/input.ts';
import type { Scene } from '../../scene/scene.ts';
import { own, withValueAt } from '../../values/json.ts';
import { limits, TOO_MANY_NODES } from '../../values/limits.ts';
import { counted, ProjectError, quote } from '../../values/wording.ts';
import { overlay } from '../address/presets.ts';
import { connect, disconnect, placeRefusal, withSources } from '../edit/brain-edits.ts';
import { commentKey, shifted, withCommentsOf } from '../edit/comment-edits.ts';
import { withSensedGroups } from '../edit/group-ids.ts';
import { withUsesRenamed } from '../edit/rename.ts';
import { appended } from '../edit/scene-edits.ts';
import { scaledBy } from '../level/shapes.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { idSupply, streamsOf } from '../model/ids.ts';
import { type Brain, FORMAT_VERSION, type GraphNode, type Preset, type Project } from '../model/project.ts';
import { sourceOf } from '../model/wires.ts';
import { subgraphsFor, withoutFormerSockets, withSubgraphs } from '../subgraphs/carry.ts';
import { linked } from '../subgraphs/link.ts';
import { Subgraphs } from '../subgraphs/uses.ts';
import { versionBeforeCut, withRangesOf } from './cut-ranges.ts';
import {
  asItWasCopied,
  otherValuesRemark,
  valuesFor,
  withPresentLabels,
  withPresetValues,
} from './fragment-presets.ts';
import { hasUnitlessNumbers, withLengthsScaled } from './fragment-units.ts';

export interface Pasted {
  readonly project: Project;
  /** What was added, by its key on the canvas. */
  readonly keys: readonly string[];
  /** One sentence for each way in which the copies may not do what their originals did. */
  readonly remarks: readonly string[];
}

/** What is known of the project that is pasted into, besides what it holds. */
export interface PasteContext {
  /** The preset that is on the screen. */
  readonly preset?: Preset;
  /** Its versions before this one, the newest first. */
  readonly earlier?: readonly Project[];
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

/** `project` is Base, and `preset` the one that is on the screen. */
export function fragmentOf(project: Project, brain: Brain, keys: ReadonlySet<string>, preset?: Preset): Project {
  const nodes = withInnerWires((brain.nodes ?? []).filter(({ id }) => keys.has(id)));
  const subgraphs = subgraphsFor(project, nodes);
  const notes = brain.notes?.filter(({ id }) => keys.has(commentKey('note', id)));
  const frames = brain.frames?.filter(({ id }) => keys.has(commentKey('frame', id)));
  const isCopied = (brainId: string, nodeId: string): boolean =>
    brainId === brain.id ? keys.has(nodeId) : subgraphs.some(({ id }) => id === brainId);

  // A preset may move a target, or have a node name another.
  const shown = preset ? overlay(project, preset).project : project;
  const namers = [project, shown].flatMap(({ brains = [] }) =>
    brains.flatMap(({ id, nodes: all = [] }) => all.filter((node) => isCopied(id, node.id))),
  );
  return {
    format: 'scurry',
    version: FORMAT_VERSION,
    brains: [{ id: brain.id, nodes, notes, frames }, ...subgraphs],
    presets: project.presets?.map(({ id, label, set }) => ({ id, label, set: valuesFor(set, isCopied) })),
    scene: { scale: project.scene?.scale, ...neededBy(namers, shown.scene) },
    preview: preset && { preset: preset.id },
  };
}

/** A node stops naming the groups that the project lacks. */
function withKnownGroups(fragment: Project, { scene }: Project): { fragment: Project; missing: string[] } {
  const known = new Set(scene?.groups?.map(({ id }) => id));
  const missing = new Set<string>();
  const forgetting = withSensedGroups(fragment, (id) => {
    if (known.has(id)) return id;
    missing.add(id);
    return undefined;
  });
  return { fragment: linked(forgetting), missing: [...missing] };
}

function withNeededItems(project: Project, { scene }: Project, nodes: readonly GraphNode[], ratio: number): Project {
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

/** Adds copies of another brain's nodes and comments. `ids` go from each node's id to its copy's. */
function withCopies(
  brain: Brain,
  source: Brain,
  shift: Vector,
): { brain: Brain; ids: Map<string, string>; keys: string[] } {
  const { nodes: offered = [] } = source;
  const { mover, nodes: present } = BrainGraph.of(brain);
  const offeredMover = offered.find((node) => roleOf(node) === 'mover');
  const nodes = withInnerWires(
    offered.filter(
      (node) => !placeRefusal(brain, node.type) && (roleOf(node) !== 'mover' || (!mover && node === offeredMover)),
    ),
  );
  if (present.length + nodes.length > limits.nodes) throw new ProjectError(TOO_MANY_NODES);

  const freshNodeId = idSupply(present);
  const ids = new Map(nodes.map(({ id }) => [id, freshNodeId(id)]));
  const streams = new Set(present.flatMap(streamsOf));
  const copied = (node: GraphNode): GraphNode => {
    // A copy beside its original must not draw the same random numbers.
    const stream = node.stream === '' || streams.has(node.stream ?? '') ? undefined : node.stream;
    const copy = withValueAt({ ...node, id: ids.get(node.id) ?? node.id }, ['stream'], stream);
    return shifted(
      withSources(copy, (id) => ids.get(id) ?? id),
      shift,
    );
  };
  let edited: Brain = { ...brain, nodes: [...present, ...nodes.map(copied)] };

  const steering = sourceOf(own(offeredMover?.inputs, 'force'));
  const steerer = steering && ids.get(steering.node);
  if (mover && steerer && own(mover.inputs, 'force') === undefined)
    edited = connect(edited, { from: { ...steering, node: steerer }, to: { node: mover.id, input: 'force' } });

  const commented = withCommentsOf(source, edited, shift);
  return { brain: commented.brain, ids, keys: [...ids.values(), ...commented.keys] };
}

/** Adds the fragment's first brain to one of the project's. Throws a `ProjectError` when there is no room for it. */
export function pasteFragment(
  before: Project,
  brain: Brain,
  written: Project,
  shift: Vector,
  { preset, earlier = [] }: PasteContext = {},
): Pasted {
  const ratio = (before.scene?.scale ?? 1) / (written.scene?.scale ?? 1);
  const [first = { id: '' }] = written.brains ?? [];
  const needed = { ...written, brains: [first, ...subgraphsFor(written, first.nodes ?? [])] };
  const { fragment, missing } = withKnownGroups(
    withLengthsScaled(asItWasCopied(withPresentLabels(needed, before, earlier), before, preset), ratio),
    before,
  );
  const [source = first, ...subgraphs] = fragment.brains ?? [];

  const carried = withSubgraphs(before, subgraphs, earlier);
  const copies = withCopies(brain, withUsesRenamed(source, carried.ids), shift);
  const nodes = [...(source.nodes ?? []), ...subgraphs.flatMap((subgraph) => subgraph.nodes ?? [])];
  const furnished = withNeededItems(carried.project, fragment, nodes, ratio);
  const pasted = withValueAt(furnished, ['brains', before.brains?.indexOf(brain) ?? 0], copies.brain);
  new Subgraphs(pasted).within([copies.brain], (_, used) => {
    throw new ProjectError(`The subgraph ${quote(used.id)} would contain itself.`);
  });

  const copyOf = (address: string): string | undefined => {
    const [owner = '', node = '', ...rest] = address.split('.');
    if (carried.added.has(owner)) return [carried.ids.get(owner), node, ...rest].join('.');
    return owner === source.id && copies.ids.has(node)
      ? [brain.id, copies.ids.get(node), ...rest].join('.')
      : undefined;
  };
  const { project: withValues, leftOut } = withPresetValues(
    carried.outdated.reduce(withoutFormerSockets, pasted),
    fragment,
    copyOf,
  );
  const uncut = versionBeforeCut(source, [before, ...earlier]);
  const project = uncut ? withRangesOf(uncut, withValues, copyOf) : withValues;

  const remarks = [
    missing.length > 0 &&
      `This scene has no group ${missing.map(quote).join(' or ')}. Tick the groups to sense instead.`,
    ratio !== 1 &&
      hasUnitlessNumbers(fragment) &&
      'Lengths were converted to this scene, but numbers on maths and memory nodes have no unit. Check those.',
    ...carried.remarks,
    otherValuesRemark(fragment, preset),
    leftOut.length > 0 && `Values from ${counted(leftOut.length, 'preset')} have no place here, and were left out.`,
  ];
  return { project, keys: copies.keys, remarks: remarks.filter((text) => text !== false) };
}
