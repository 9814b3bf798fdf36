// Props are the agents that stay where they are put: food, traps and holes. Each kind has a group, known by its look.
import type { Vector } from '../../math/vector.ts';
import { fullScene } from '../../scene/defaults.ts';
import type { Group } from '../../scene/scene.ts';
import { isPlaceable } from '../../scene/spawning.ts';
import { appended } from '../edit/scene-edits.ts';
import { freshId } from '../model/ids.ts';
import type { Brain, Project } from '../model/project.ts';
import { rounded } from './shapes.ts';

/** Radii are in pixels. */
const PROPS = {
  food: { id: 'food', look: 'cheese', color: '#f2b92b', radius: 6 },
  trap: { id: 'traps', look: 'trap', color: '#b9773b', radius: 9 },
  hole: { id: 'holes', look: 'hole', color: '#8a7763', radius: 12 },
} as const satisfies Record<string, Group>;

export type PropKind = keyof typeof PROPS;

/** In pixels. Keep clear passes close by, so a trap that had to be touched would never catch anyone who has it. */
const TRAP_REACH = 2;

function trapBrain(id: string, prey: readonly string[], scale: number): Brain {
  const catching = { target: { from: 'nearest.target' }, within: rounded(TRAP_REACH * scale) };
  return {
    id,
    nodes: [
      { id: 'nearest', type: 'nearest', position: [0, 0], inputs: { group: prey.length === 1 ? prey[0] : prey } },
      { id: 'catch', type: 'catch', position: [220, 0], inputs: catching },
      { id: 'output', type: 'output', position: [440, 0] },
    ],
  };
}

/** A new group of traps catches the group at `previewed`, or if that is of props the first that is not. */
function withPropGroup(project: Project, kind: PropKind, previewed: number): Project {
  const { groups, scale } = fullScene(project);
  const { id, radius } = PROPS[kind];
  const group = { ...PROPS[kind], id: freshId(id, groups), radius: rounded(radius * scale), maxSpeed: 0 };
  if (kind !== 'trap') return appended(project, ['scene', 'groups'], group);
  const prey = [groups[previewed], ...groups].find((other) => other && !isPlaceable(other));
  const brain = trapBrain(freshId('trap', project.brains ?? []), prey ? [prey.id] : [], scale);
  return appended(appended(project, ['brains'], brain), ['scene', 'groups'], { ...group, brain: brain.id });
}

export function propKindOf({ look }: Group): PropKind | undefined {
  return (Object.keys(PROPS) as PropKind[]).find((kind) => PROPS[kind].look === look);
}

export function withProp(project: Project, kind: PropKind, position: Vector, previewed: number): Project {
  const { groups } = fullScene(project);
  const index = groups.findIndex((group) => propKindOf(group) === kind);
  const furnished = index < 0 ? withPropGroup(project, kind, previewed) : project;
  return appended(furnished, ['scene', 'groups', index < 0 ? groups.length : index, 'agents'], { position });
}
