// Sets of nodes that are added in one go, wired and framed.
import { type Brain, FORMAT_VERSION, type GraphNode, type Project } from '../../graph/model/project.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';

interface Recipe extends Pick<NodeDefinition, 'type' | 'title' | 'category' | 'synonyms' | 'summary'> {
  readonly fragment: Project;
}

const FLOCK_RULES = [
  { type: 'separation', weight: 2, x: 204, y: 0 },
  { type: 'alignment', weight: 1.5, x: 244, y: 112 },
  { type: 'cohesion', weight: 1, x: 252, y: 198 },
];

const flocking: Brain = {
  id: 'flocking',
  nodes: [
    { id: 'neighbours', type: 'neighbours', position: [0, 0], inputs: { angle: 270 } },
    ...FLOCK_RULES.flatMap(({ type, weight, x, y }): GraphNode[] => [
      { id: type, type, position: [x, y], inputs: { neighbours: { from: 'neighbours.neighbours' } } },
      { id: `${type}Weight`, type: 'weight', position: [406, y], inputs: { force: { from: `${type}.force` }, weight } },
    ]),
    {
      id: 'flock',
      type: 'sum',
      label: 'Flock',
      position: [570, 54],
      inputs: { forces: FLOCK_RULES.map(({ type }) => ({ from: `${type}Weight.force` })) },
    },
  ],
  frames: [{ id: 'flocking', title: 'Flocking', position: [-10, -32], size: [712, 304] }],
};

export const recipes: readonly Recipe[] = [
  {
    type: 'flocking',
    title: 'Flocking',
    category: 'flock',
    synonyms: ['boids', 'swarm', 'school', 'herd'],
    summary:
      'Neighbours, the three flock rules, their Weights and a Sum, wired and framed. Add Cruise or a goal to keep it moving.',
    fragment: { format: 'scurry', version: FORMAT_VERSION, brains: [flocking] },
  },
];
