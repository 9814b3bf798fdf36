// Changing an id, with everything that names it.
import { definitionOf } from '../nodes/catalogue.ts';
import { withSources } from './brain-edits.ts';
import { withValueAt } from './json.ts';
import type { Brain, GraphNode, Preset, Project } from './project.ts';
import { ID_PATTERN } from './schema.ts';
import { quote } from './wording.ts';

const WHOLE_ID = new RegExp(`^${ID_PATTERN}$`);

/** Why an item cannot take this id among these others, if it cannot. */
export function idRefusal(id: string, others: readonly { id: string }[]): string | undefined {
  if (!WHOLE_ID.test(id)) return 'An id is a letter, then letters, digits, _ or -.';
  return others.some((other) => other.id === id) ? `The id ${quote(id)} is taken.` : undefined;
}

function withPresetSets(project: Project, change: (entry: [string, unknown]) => [string, unknown]): Project {
  const changed = (preset: Preset): Preset => ({
    ...preset,
    set: Object.fromEntries(Object.entries(preset.set).map(change)),
  });
  return withValueAt(project, ['presets'], project.presets?.map(changed));
}

/** Every address under one place goes to the same address under another. */
function withMovedAddresses(project: Project, from: string, to: string): Project {
  const moved = (address: string): string =>
    address.startsWith(`${from}.`) ? to + address.slice(from.length) : address;
  const edited = withPresetSets(project, ([address, value]) => [moved(address), value]);
  const sliders = project.preview?.sliders?.map((slider) => ({ ...slider, address: moved(slider.address) }));
  return sliders ? withValueAt(edited, ['preview', 'sliders'], sliders) : edited;
}

function withBrain(project: Project, id: string, change: (brain: Brain) => Brain): Project {
  return { ...project, brains: project.brains?.map((brain) => (brain.id === id ? change(brain) : brain)) };
}

/** A node that may draw random numbers keeps its stream, so that the run stays the same. */
export function withNodeId(node: GraphNode, id: string): GraphNode {
  const definition = definitionOf(node.type);
  const stream = node.stream ?? (!definition || definition.isRandom ? node.id : undefined);
  return withValueAt({ ...node, id }, ['stream'], stream === id ? undefined : stream);
}

export function renameNode(project: Project, brainId: string, from: string, to: string): Project {
  const renamed = (node: GraphNode): GraphNode =>
    withSources(node.id === from ? withNodeId(node, to) : node, (id) => (id === from ? to : id));
  const edited = withBrain(project, brainId, (brain) => ({ ...brain, nodes: brain.nodes?.map(renamed) }));
  return withMovedAddresses(edited, `${brainId}.${from}`, `${brainId}.${to}`);
}

export function renameBrain(project: Project, from: string, to: string): Project {
  const groups = project.scene?.groups?.map((group) => (group.brain === from ? { ...group, brain: to } : group));
  const renamed = withBrain(project, from, (brain) => ({ ...brain, id: to }));
  const edited = withPresetSets(
    groups ? withValueAt(renamed, ['scene', 'groups'], groups) : renamed,
    ([address, value]) => [address, value === from && /^scene\.groups\.[^.]+\.brain$/.test(address) ? to : value],
  );
  return withMovedAddresses(edited, from, to);
}
