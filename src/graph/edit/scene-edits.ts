import type { Area, Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import { type Path, valueAt, withValueAt } from '../../values/json.ts';
import { withCopiedValues } from '../address/address-edits.ts';
import { freshId, freshTitle } from '../model/ids.ts';
import type { Brain, Project } from '../model/project.ts';
import { subgraphTitle } from '../subgraphs/carry.ts';
import { withSensedGroups } from './group-ids.ts';

/** In pixels: the side of the square round a listed agent in which its new companions start. */
const COMPANY_SPREAD = 70;
/** At the right of the canvas, with room on its left for the rest of a brain. */
const MOVER_POSITION: Vector = [588, 104];
/** Each new agent or target starts this share of the scene below the last, going round. */
const STAGGER = 0.15;

/** A list that is left out is made, unless there is nothing to put in it. */
export function appended<Root>(root: Root, list: Path, ...items: unknown[]): Root {
  return items.length > 0 ? withValueAt(root, list, [valueAt(root, list) ?? [], items].flat()) : root;
}

function staggered({ size }: { size: Vector }, across: number, count: number): Vector {
  const down = 0.05 + ((0.45 + STAGGER * count) % 0.9);
  return [size[0] * across, size[1] * down].map((part) => Number(part.toPrecision(6))) as Vector;
}

/** Listed agents stay, and the rest are scattered: beside the first of them, unless the group has an area. */
export function setGroupSize(project: Project, index: number, size: number): Project {
  const group = project.scene?.groups?.[index];
  const count = Math.max(0, size - (group?.agents?.length ?? 0));
  if (!group || (count === 0 && !group.scatter)) return project;
  const side = COMPANY_SPREAD * fullScene(project).scale;
  const first = group.agents?.[0]?.position;
  const beside: Area | undefined = first && [first[0] - side / 2, first[1] - side / 2, side, side];
  const scatter = group.scatter ?? (beside && { area: beside });
  return withValueAt(project, ['scene', 'groups', index, 'scatter'], { ...scatter, count });
}

/** Adds a brain with only a Mover, or a copy of another. It is the last in the list. */
export function withNewBrain(project: Project, original?: Brain): Project {
  const { brains = [] } = project;
  const id = freshId(original?.id ?? 'brain', brains);
  if (!original)
    return appended(project, ['brains'], { id, nodes: [{ id: 'output', type: 'output', position: MOVER_POSITION }] });
  const label = original.label && freshTitle(original.label, brains.map(subgraphTitle));
  const copy = withValueAt({ ...original, id }, ['label'], label);
  return withCopiedValues(appended(project, ['brains'], copy), original.id, id);
}

/** Adds a group of one agent, with a new brain of its own. */
export function withNewGroup(project: Project): Project {
  const scene = fullScene(project);
  const withBrain = withNewBrain(project);
  const id = freshId(scene.groups.length === 0 ? 'mice' : 'group', scene.groups);
  const agents = [{ position: staggered(scene, 1 / 24, scene.groups.length) }];
  return appended(withBrain, ['scene', 'groups'], { id, brain: withBrain.brains?.at(-1)?.id, agents });
}

/** Whether a group has this brain, in Base or in a preset, or a node uses this subgraph. */
export function isBrainInUse({ brains, scene, presets = [] }: Project, id: string): boolean {
  if (brains?.some(({ nodes }) => nodes?.some(({ subgraph }) => subgraph === id))) return true;
  const inPresets = presets.flatMap(({ set }) => Object.entries(set).filter(([address]) => address.endsWith('.brain')));
  return (scene?.groups ?? []).some(({ brain }) => brain === id) || inPresets.some(([, brain]) => brain === id);
}

/** Nodes that sensed the group stop naming it. Its brain stays, unless that is blank and now unused. */
export function withoutGroup(project: Project, index: number): Project {
  const { id, brain: brainId } = project.scene?.groups?.[index] ?? {};
  const unsensed = withSensedGroups(project, (other) => (other === id ? undefined : other));
  const edited = withValueAt(unsensed, ['scene', 'groups', index], undefined);
  const isBlank = ({ nodes = [], notes, frames }: Brain): boolean => nodes.length <= 1 && !notes && !frames;
  const orphan =
    edited.brains?.findIndex((brain) => brain.id === brainId && isBlank(brain) && !isBrainInUse(edited, brain.id)) ??
    -1;
  return orphan < 0 ? edited : withValueAt(edited, ['brains', orphan], undefined);
}

export function withNewTarget(project: Project): Project {
  const scene = fullScene(project);
  const position = staggered(scene, 0.8, scene.targets.length);
  return appended(project, ['scene', 'targets'], { id: freshId('cheese', scene.targets), position });
}

/** A loop round the middle of the scene. */
export function withNewPath(project: Project): Project {
  const { size, paths } = fullScene(project);
  const points = [
    [1, 1],
    [4, 1],
    [4, 4],
    [1, 4],
  ].map((fifths) => fifths.map((count, axis) => (count * (size[axis] ?? 0)) / 5));
  return appended(project, ['scene', 'paths'], { id: freshId('loop', paths), points, closed: true });
}

/** It is filled from that target, or else is blank, to be painted. */
export function withNewField(project: Project, target?: string): Project {
  return appended(project, ['scene', 'fields'], {
    id: freshId('flow', project.scene?.fields ?? []),
    ...(target && { target }),
  });
}
