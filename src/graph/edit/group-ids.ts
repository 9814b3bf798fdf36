// Everything that names a group by its id: nodes that sense it, presets, and trials.
import { dequal } from 'dequal';
import { definitionOf } from '../../nodes/catalogue.ts';
import type { Group } from '../../scene/scene.ts';
import { own, valueAt, withValueAt } from '../../values/json.ts';
import { withMovedAddresses, withPresetSets } from '../address/address-edits.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import type { GraphNode, Project, Trial } from '../model/project.ts';

type GroupRenaming = (id: string) => string | undefined;

/** A value is one id, a list of them, or `*`. A wrong one stays as it is, to be reported. */
function changedChoice(value: unknown, change: GroupRenaming): unknown {
  const ids: unknown[] = [value].flat();
  const changed = ids.flatMap((id) => (typeof id === 'string' && id !== '*' ? (change(id) ?? []) : [id]));
  if (dequal(changed, ids)) return value;
  return Array.isArray(value) || changed.length === 0 ? changed : changed[0];
}

function groupInputsOf(node: GraphNode | undefined): string[] {
  return Object.entries(definitionOf(node)?.inputs ?? {}).flatMap(([name, { kind }]) =>
    kind === 'groups' ? name : [],
  );
}

function namesGroups({ brains = [] }: Project, address: string): boolean {
  const [brainId, nodeId = '', input = ''] = address.split('.');
  const brain = brains.find(({ id }) => id === brainId);
  return groupInputsOf(brain && BrainGraph.of(brain).node(nodeId)).includes(input);
}

/**
 * Changes the groups that nodes sense, in Base and in every preset. One that becomes undefined is no longer sensed. A
 * node that is left with none senses nobody, and not its own group.
 */
export function withSensedGroups(project: Project, change: GroupRenaming): Project {
  const changedNode = (node: GraphNode): GraphNode =>
    groupInputsOf(node).reduce((edited, input) => {
      const value = own(node.inputs, input);
      const changed = changedChoice(value, change);
      return changed === value ? edited : withValueAt(edited, ['inputs', input], changed);
    }, node);
  const brains = project.brains?.map((brain) => withValueAt(brain, ['nodes'], brain.nodes?.map(changedNode)));
  return withPresetSets(withValueAt(project, ['brains'], brains), ([address, value]) => [
    [address, namesGroups(project, address) ? changedChoice(value, change) : value],
  ]);
}

/** The group keeps its random stream, so that the run stays the same. */
export function renameGroup(project: Project, from: string, to: string): Project {
  const renamed: GroupRenaming = (id) => (id === from ? to : id);
  const withId = (group: Group): Group => {
    const stream = group.stream ?? from;
    return withValueAt({ ...group, id: to }, ['stream'], stream === to ? undefined : stream);
  };
  const inTrial = (trial: Trial): Trial =>
    ['group', 'leader'].reduce(
      (edited, field) => withValueAt(edited, [field], changedChoice(valueAt(trial, [field]), renamed)),
      trial,
    );
  const groups = project.scene?.groups?.map((group) => (group.id === from ? withId(group) : group));
  const inScene = withValueAt(withSensedGroups(project, renamed), ['scene', 'groups'], groups);
  const inTrials = withValueAt(inScene, ['trials'], project.trials?.map(inTrial));
  return withMovedAddresses(inTrials, `scene.groups.${from}`, `scene.groups.${to}`);
}
