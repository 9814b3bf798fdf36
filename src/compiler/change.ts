import { dequal } from 'dequal/lite';
import type { FullScene } from '../scene/defaults.ts';

/** The parts of a scene that decide where things start and how time is counted, by the words that name them. */
function fixedParts(scene: FullScene): Record<string, unknown> {
  return {
    'the seed': scene.seed,
    'the scale': scene.scale,
    "the scene's size": scene.size,
    'the edges': scene.edges,
    'the step rate': scene.stepsPerSecond,
    'the obstacles': [scene.obstacles, scene.obstacleScatter],
    'the walls': scene.walls,
    'the paths': scene.paths,
    'the list of targets': scene.targets.map(({ id }) => id),
    'the list of fields': scene.fields.map(({ id }) => id),
    'how agents are placed': scene.groups.map(({ id, stream, agents, scatter }) => [id, stream, agents, scatter]),
  };
}

/** What differs between two scenes that a running simulation cannot take on, if anything. */
export function restartCause(running: FullScene, wanted: FullScene): string | undefined {
  const [before, after] = [fixedParts(running), fixedParts(wanted)];
  return Object.keys(before).find((part) => !dequal(before[part], after[part]));
}
