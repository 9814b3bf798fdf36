// Changing an id, with everything that names it.

import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { type InputSpec, SCENE_CHOICES, type SceneChoice } from '../../nodes/input.ts';
import type { Group, OwnKind } from '../../scene/scene.ts';
import { own, type Path, valueAt, withValueAt } from '../../values/json.ts';
import { quote } from '../../values/wording.ts';
import { withMappedAddresses, withMovedAddresses, withPresetSets } from '../address/address-edits.ts';
import { ID_PATTERN } from '../file/schema.ts';
import { signalNames } from '../model/minds.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { isUse } from '../subgraphs/uses.ts';
import { withSources, withWiresFrom } from './brain-edits.ts';

const WHOLE_ID = new RegExp(`^${ID_PATTERN}$`);

/** Why an item cannot take this id among these others, if it cannot. */
export function idRefusal(id: string, others: readonly { id: string }[]): string | undefined {
  if (!WHOLE_ID.test(id)) return 'An id is a letter, then letters, digits, _ or -.';
  return others.some((other) => other.id === id) ? `The id ${quote(id)} is taken.` : undefined;
}

/** Presets that give one id at an address that fits the pattern give the other instead. */
function withIdInPresets(project: Project, pattern: RegExp, from: string, to: string): Project {
  return withPresetSets(project, ([address, value]) => [
    [address, value === from && pattern.test(address) ? to : value],
  ]);
}

function withBrain(project: Project, id: string, change: (brain: Brain) => Brain): Project {
  return { ...project, brains: project.brains?.map((brain) => (brain.id === id ? change(brain) : brain)) };
}

/** A node that may draw random numbers keeps its stream, so that the run stays the same. */
function withNodeId(node: GraphNode, id: string): GraphNode {
  const definition = definitionOf(node);
  const stream = node.stream ?? (!definition || definition.isRandom ? node.id : undefined);
  return withValueAt({ ...node, id }, ['stream'], stream === id ? undefined : stream);
}

/** The wires, values and addresses of every use follow a subgraph's socket to its new name. */
function withRenamedSocket(
  project: Project,
  subgraph: string,
  side: 'inlet' | 'outlet',
  from: string,
  to: string,
): Project {
  return (project.brains ?? []).reduce((edited, { id: brainId, nodes = [] }) => {
    const uses = nodes.filter((node) => isUse(node) && node.subgraph === subgraph).map(({ id }) => id);
    if (uses.length === 0) return edited;
    const renameInput = (node: GraphNode): GraphNode =>
      uses.includes(node.id) && node.inputs
        ? {
            ...node,
            inputs: Object.fromEntries(
              Object.entries(node.inputs).map(([name, value]) => [name === from ? to : name, value]),
            ),
          }
        : node;
    const renameSource = (node: GraphNode): GraphNode =>
      withWiresFrom(node, (source) =>
        uses.includes(source.node) && source.output === from ? { ...source, output: to } : source,
      );
    const rewired = withBrain(edited, brainId, (brain) => ({
      ...brain,
      nodes: nodes.map(side === 'inlet' ? renameInput : renameSource),
    }));
    const addressed = side === 'inlet' ? uses : [];
    return addressed.reduce(
      (moved, use) => withMovedAddresses(moved, `${brainId}.${use}.${from}`, `${brainId}.${use}.${to}`),
      rewired,
    );
  }, project);
}

/** Renames what the listed agents of some groups have of their own. */
function withOwnRenamed(
  project: Project,
  kind: OwnKind,
  from: string,
  to: string,
  isOf = (_: Group): boolean => true,
): Project {
  let edited = project;
  for (const [index, group] of (project.scene?.groups ?? []).entries()) {
    for (const [serial, agent] of isOf(group) ? (group.agents ?? []).entries() : []) {
      if (own<unknown>(agent[kind], from) === undefined) continue;
      const entries = Object.entries(agent[kind] ?? {}).map(([id, value]) => [id === from ? to : id, value]);
      edited = withValueAt(edited, ['scene', 'groups', index, 'agents', serial, kind], Object.fromEntries(entries));
    }
  }
  return withMappedAddresses(edited, (address) =>
    address.replace(new RegExp(`^(scene\\.groups\\.[^.]+\\.agents\\.\\d+\\.${kind}\\.)${from}(?=\\.|$)`), `$1${to}`),
  );
}

/** The inputs that name a state or a signal, and the presets that set those, name another. */
export function withNameInInputs(
  project: Project,
  kind: 'stateName' | 'signalName',
  from: string,
  to: string,
): Project {
  const edited = inputsOfKind(project, kind)
    .filter((path) => valueAt(project, path) === from)
    .reduce((renamed, path) => withValueAt(renamed, path, to), project);
  return withIdInPresets(edited, kind === 'stateName' ? /\.state$/ : /\.signal$/, from, to);
}

function inputsOfKind({ brains = [] }: Project, kind: InputSpec['kind']): Path[] {
  return brains.flatMap(({ nodes = [] }, brain) =>
    nodes.flatMap((written, node) =>
      Object.entries(definitionOf(written)?.inputs ?? {}).flatMap(([name, spec]) =>
        spec.kind === kind ? [['brains', brain, 'nodes', node, 'inputs', name]] : [],
      ),
    ),
  );
}

export function renameNode(project: Project, brainId: string, from: string, to: string): Project {
  const renamed = (node: GraphNode): GraphNode =>
    withSources(node.id === from ? withNodeId(node, to) : node, (id) => (id === from ? to : id));
  const edited = withBrain(project, brainId, (brain) => ({ ...brain, nodes: brain.nodes?.map(renamed) }));
  const moved = withMovedAddresses(edited, `${brainId}.${from}`, `${brainId}.${to}`);
  const role = roleOf(project.brains?.find(({ id }) => id === brainId)?.nodes?.find(({ id }) => id === from));
  if (role === 'parameter' || role === 'vectorParameter')
    return withOwnRenamed(moved, 'parameters', from, to, ({ brain }) => brain === brainId);
  if (role === 'signal' && !signalNames(moved).includes(from)) return withNameInInputs(moved, 'signalName', from, to);
  return role === 'inlet' || role === 'outlet' ? withRenamedSocket(moved, brainId, role, from, to) : moved;
}

/** `ids` are subgraphs', from the old to the new. */
export function withUsesRenamed(brain: Brain, ids: ReadonlyMap<string, string>): Brain {
  const newId = (node: GraphNode): string | undefined => (isUse(node) ? ids.get(node.subgraph ?? '') : undefined);
  if (!brain.nodes?.some(newId)) return brain;
  return { ...brain, nodes: brain.nodes.map((node) => (newId(node) ? { ...node, subgraph: newId(node) } : node)) };
}

export function renameBrain(project: Project, from: string, to: string): Project {
  const groups = project.scene?.groups?.map((group) => (group.brain === from ? { ...group, brain: to } : group));
  const brains = project.brains?.map((brain) =>
    withUsesRenamed(brain.id === from ? { ...brain, id: to } : brain, new Map([[from, to]])),
  );
  const renamed = { ...project, brains };
  const edited = groups ? withValueAt(renamed, ['scene', 'groups'], groups) : renamed;
  return withMovedAddresses(withIdInPresets(edited, /^scene\.groups\.[^.]+\.brain$/, from, to), from, to);
}

const NAMED_AT: Record<SceneChoice, RegExp> = { targetName: /\.(name|target)$/, path: /\.path$/, field: /\.field$/ };

/** Gives a target, a path or a field another id. */
export function renameSceneItem(project: Project, kind: SceneChoice, from: string, to: string): Project {
  const { list } = SCENE_CHOICES[kind];
  const index = project.scene?.[list]?.findIndex(({ id }) => id === from) ?? -1;
  const inFields = (project.scene?.fields ?? []).map((_, field) => ['scene', 'fields', field, 'target']);
  const inTrials = (project.trials ?? []).map((_, trial) => ['trials', trial, 'goal', 'target']);
  const paths: Path[] = [
    ['scene', list, index, 'id'],
    ...inputsOfKind(project, kind),
    ...(kind === 'targetName' ? [['preview', 'stopAt'], ...inFields, ...inTrials] : []),
  ];
  const edited = paths
    .filter((path) => valueAt(project, path) === from)
    .reduce((renamed, path) => withValueAt(renamed, path, to), project);
  const withOwn = list === 'fields' ? edited : withOwnRenamed(edited, list, from, to);
  return withMovedAddresses(
    withIdInPresets(withOwn, NAMED_AT[kind], from, to),
    `scene.${list}.${from}`,
    `scene.${list}.${to}`,
  );
}

/** `index` is its place in the list of walls. */
export function renameDoor(project: Project, index: number, to: string): Project {
  const path = ['scene', 'walls', index, 'id'];
  const from = valueAt(project, path) ?? index;
  return withMovedAddresses(withValueAt(project, path, to), `scene.walls.${from}`, `scene.walls.${to}`);
}
