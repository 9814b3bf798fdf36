import { freshId } from './brain-edits.ts';
import { fullScene } from './defaults.ts';
import { type Area, FORMAT_VERSION, type Project, type Vector } from './project.ts';

export type LengthUnit = 'px' | 'm';

const PIXELS_PER_METRE = 50;
/** At the right of the canvas, with room on its left for the rest of a brain. */
const MOVER_POSITION: Vector = [576, 104];

/** Adds a brain with only a Mover, and a group of one agent that it drives. */
export function withNewGroup(project: Project): Project {
  const { brains = [], scene = {} } = project;
  const { size, groups } = fullScene(project);
  const brain = { id: freshId('brain', brains), nodes: [{ id: 'output', type: 'output', position: MOVER_POSITION }] };
  const position: Vector = [size[0] / 24, size[1] / 2];
  const group = { id: freshId('mice', groups), brain: brain.id, agents: [{ position }] };
  return { ...project, brains: [...brains, brain], scene: { ...scene, groups: [...(scene.groups ?? []), group] } };
}

/** A mouse, some obstacles and the cheese, waiting for a brain. */
export function newProject(unit: LengthUnit): Project {
  const divisor = unit === 'm' ? PIXELS_PER_METRE : 1;
  const lengths = <List extends number[]>(...pixels: List): List => pixels.map((value) => value / divisor) as List;
  return withNewGroup({
    format: 'scurry',
    version: FORMAT_VERSION,
    name: 'Untitled',
    scene: {
      size: lengths<Vector>(960, 540),
      seed: 22,
      ...(unit === 'm' && { scale: 1 / divisor, unit }),
      targets: [{ id: 'cheese', position: lengths<Vector>(920, 270) }],
      obstacleScatter: {
        count: 25,
        area: lengths<Area>(150, 30, 660, 480),
        radius: lengths<Vector>(15, 35),
        gap: 30 / divisor,
      },
    },
  });
}
