import { dequal } from 'dequal';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import type { GraphNode, Project } from '../graph/model/project.ts';
import { previewedTrial } from '../graph/model/trials.ts';
import { expandedBrain } from '../graph/subgraphs/expand.ts';
import { type FullScene, fullScene, NO_APPEARANCE } from '../scene/defaults.ts';

/** What an edit does to a run. Each kind takes in those before it. */
const KINDS = [
  'none',
  // How much of the run the preview draws.
  'framing',
  // How it is drawn: colours, guides, and the nodes that are not in use.
  'looks',
  // How agents move from now on.
  'steering',
  // The level and the spawners, which a run can take up as it goes, though a trail is then drawn afresh.
  'level',
  // Where things start, or how time is counted.
  'restart',
] as const;

export type ChangeKind = (typeof KINDS)[number];

export interface Change {
  readonly kind: ChangeKind;
  /** For a restart, the words that name what needs it. */
  readonly cause?: string;
}

/** All of a node that decides what it does. */
export function workingPart({ id, type, subgraph, muted, stream, inputs }: GraphNode): GraphNode {
  return { id, type, subgraph, muted, stream, inputs };
}

/** All of a project that a run reads. The rest, such as images, need not be kept with one or sent to a worker. */
export function runningPart({ format, version, scene, brains }: Project): Project {
  return { format, version, scene, brains };
}

/** The parts of a scene that decide where things start and how time is counted, by the words that name them. */
function fixedParts(scene: FullScene): Record<string, unknown> {
  return {
    'the seed': scene.seed,
    'the scale': scene.scale,
    "the scene's size": scene.size,
    'the edges': scene.edges,
    'the step rate': scene.stepsPerSecond,
    'how agents are placed': scene.groups.map(({ id, stream, agents, scatter }) => [id, stream, agents, scatter]),
  };
}

function levelParts({ obstacles, obstacleScatter, walls, tiles, paths, targets, fields, groups }: FullScene): unknown {
  const waves = groups.map(({ spawners, most }) => [spawners, most]);
  const lists = [targets, fields].map((list) => list.map(({ id }) => id));
  return [obstacles, obstacleScatter, walls, tiles, paths, lists, waves];
}

function steeringParts(project: Project, { targets, fields, groups }: FullScene): unknown {
  const bodies = groups.map((group) => ({ ...group, ...NO_APPEARANCE }));
  const brains = [...new Set(groups.map(({ brain }) => brain))].map((id) => {
    const brain = expandedBrain(project, id);
    return brain && BrainGraph.of(brain).inUse().map(workingPart);
  });
  return [targets, fields, bodies, brains];
}

function drawnParts({ brains = [], scene }: Project): unknown {
  return [scene, brains.map(({ id, nodes = [] }) => [id, nodes.map((node) => [workingPart(node), node.guides])])];
}

function compare(before: Project, after: Project): Change {
  if (dequal(drawnParts(before), drawnParts(after))) {
    const isFramedAlike = dequal([before.preview, previewedTrial(before)], [after.preview, previewedTrial(after)]);
    return { kind: isFramedAlike ? 'none' : 'framing' };
  }
  const [running, wanted] = [fullScene(before), fullScene(after)];
  const [fixed, wantedFixed] = [fixedParts(running), fixedParts(wanted)];
  const cause = Object.keys(fixed).find((part) => !dequal(fixed[part], wantedFixed[part]));
  if (cause !== undefined) return { kind: 'restart', cause };
  if (!dequal(levelParts(running), levelParts(wanted))) return { kind: 'level' };
  return { kind: dequal(steeringParts(before, running), steeringParts(after, wanted)) ? 'looks' : 'steering' };
}

const known = new WeakMap<Project, WeakMap<Project, Change>>();

/** The one answer to whether an edit changes the run. It compiles nothing, and is worked out once for a pair. */
export function changeBetween(before: Project, after: Project): Change {
  const fromBefore = known.get(before) ?? new WeakMap<Project, Change>();
  const change = fromBefore.get(after) ?? compare(before, after);
  known.set(before, fromBefore.set(after, change));
  return change;
}

/** Whether an edit changes this much, or more. */
export function changes(least: ChangeKind, before: Project, after: Project): boolean {
  return KINDS.indexOf(changeBetween(before, after).kind) >= KINDS.indexOf(least);
}
