import { titleOf } from '../graph/brain-edits.ts';
import { BrainGraph } from '../graph/brain-graph.ts';
import { firstError } from '../graph/check-project.ts';
import { own } from '../graph/json.ts';
import { describePlace, type Finding } from '../graph/problem.ts';
import type { Brain, GraphNode, Project } from '../graph/project.ts';

export interface Runnable {
  /** Undefined while nothing has worked yet. */
  readonly project?: Project;
  readonly notice?: string;
}

const LAST_BRAIN = 'Showing the last brain that worked.';

function isHalfWired(brain: Brain | undefined): boolean {
  const mover = brain && BrainGraph.of(brain).mover;
  return mover !== undefined && own(mover.inputs, 'force') === undefined;
}

function describeFault(project: Project, { path, cause }: Finding): string {
  const node = path[2] === 'nodes' ? project.brains?.[Number(path[1])]?.nodes?.[Number(path[3])] : undefined;
  return `${node ? titleOf(node) : describePlace(project, path)}: ${cause}`;
}

/** The project's scene with the brains of one that worked, so that scene edits still show, if those fit together. */
function withBrainsOf(working: Project, project: Project): Project {
  const mixed = { ...project, brains: working.brains };
  return firstError(mixed) ? working : mixed;
}

/** What the preview runs for this project, given what it ran before and the brain that is on the canvas. */
export function runnableOf(project: Project, brainId: string | undefined, before: Project | undefined): Runnable {
  const fault = firstError(project);
  if (fault) {
    const why = describeFault(project, fault);
    return before
      ? { project: withBrainsOf(before, project), notice: `${LAST_BRAIN} ${why}` }
      : { notice: `Nothing can run yet. ${why}` };
  }
  const shownIn = (some: Project | undefined): Brain | undefined => some?.brains?.find(({ id }) => id === brainId);
  if (!isHalfWired(shownIn(project))) return { project };
  if (!before || !shownIn(before) || isHalfWired(shownIn(before))) {
    return { project, notice: 'Wire a behaviour into the Mover to get going.' };
  }
  return { project: withBrainsOf(before, project), notice: `${LAST_BRAIN} Nothing is wired into the Mover.` };
}

function sameItems<Item>(
  first: readonly Item[] = [],
  second: readonly Item[] = [],
  same: (a: Item, b: Item) => boolean,
): boolean {
  return first.length === second.length && first.every((item, index) => same(item, second[index] as Item));
}

function sameNode(first: GraphNode, second: GraphNode): boolean {
  return (['id', 'type', 'muted', 'stream', 'inputs'] as const).every((field) => first[field] === second[field]);
}

/** False when an edit may have changed the run. Moving or relabelling a node does not. */
export function runsTheSame(first: Project, second: Project): boolean {
  const sameBrain = (a: Brain, b: Brain): boolean => a.id === b.id && sameItems(a.nodes, b.nodes, sameNode);
  return (
    first.scene === second.scene &&
    first.preview === second.preview &&
    sameItems(first.brains, second.brains, sameBrain)
  );
}
