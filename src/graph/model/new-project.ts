import type { Area, Vector } from '../../math/vector.ts';
import { withNewGroup } from '../edit/scene-edits.ts';
import { FORMAT_VERSION, type Project } from './project.ts';

export type LengthUnit = 'px' | 'm';

const PIXELS_PER_METRE = 50;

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
