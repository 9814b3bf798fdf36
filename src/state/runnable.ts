import { titleOf } from '../graph/edit/brain-edits.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import { describePlace, type Finding } from '../graph/model/problem.ts';
import type { Brain, Project } from '../graph/model/project.ts';
import { roleOf } from '../nodes/catalogue.ts';
import { shownTrial } from '../replay/trail-plan.ts';
import { own } from '../values/json.ts';
import { blockerOf } from './findings.ts';
import { underSolo } from './solo.ts';
import { brokenBrains, withEarlierBrains, withIdleBrains } from './stand-ins.ts';

export interface Runnable {
  /** Undefined while nothing has worked yet. */
  readonly project?: Project;
  readonly notice?: string;
  /** Some brain in it is an earlier one, since the document's does not work. */
  readonly isFallback?: boolean;
  /** The document has an error, and is not merely half-wired. */
  readonly isBroken?: boolean;
}

const LAST_BRAIN = 'Showing the last brain that worked.';

/** A brain that catches has a job though it does not steer, as a trap's does. */
export function isHalfWired(brain: Brain | undefined): boolean {
  const mover = brain && BrainGraph.of(brain).mover;
  const catches = brain?.nodes?.some((node) => roleOf(node) === 'catch');
  return mover !== undefined && !catches && own(mover.inputs, 'force') === undefined;
}

function describeFault(project: Project, { path, cause }: Finding): string {
  const node = path[2] === 'nodes' ? project.brains?.[Number(path[1])]?.nodes?.[Number(path[3])] : undefined;
  return `In ${node ? titleOf(node) : describePlace(project, path)}: ${cause}`;
}

/** Only a fault in the scene itself keeps the scene from being shown as it stands. */
function standIn(project: Project, before: Project): { project: Project; what: string } {
  const broken = brokenBrains(project);
  const earlier = withEarlierBrains(project, broken, before);
  if (earlier) return { project: earlier, what: LAST_BRAIN };
  const idle = withIdleBrains(project, broken);
  return idle
    ? { project: idle, what: 'A brain cannot run, so its agents do not steer.' }
    : { project: before, what: 'Showing the last scene that worked.' };
}

/** What the preview runs for this project, given what it ran before and the brain that is on the canvas. */
export function runnableOf(shown: Project, brainId: string | undefined, before: Project | undefined): Runnable {
  const project = underSolo(shown);
  // A solo breaks nothing, but it may leave out what is broken.
  const fault = blockerOf(shown) && blockerOf(project);
  if (fault) {
    const why = describeFault(project, fault);
    if (!before) return { notice: `Nothing can run yet. ${why}` };
    const { project: running, what } = standIn(project, before);
    return { project: running, notice: `${what} ${why}`, isFallback: true, isBroken: true };
  }
  const brains = project.brains ?? [];
  const wasWired = new Set(before?.brains?.filter((brain) => !isHalfWired(brain)).map(({ id }) => id));
  // A trial measures the brains as they are, and so must a preview of one of its runs.
  const running = new Set(shownTrial(project) ? [] : project.scene?.groups?.map(({ brain }) => brain));
  const cut = brains.filter((brain) => running.has(brain.id) && isHalfWired(brain) && wasWired.has(brain.id));
  const [unwired] = cut;
  const kept = unwired && before && withEarlierBrains(project, new Set(cut.map(({ id }) => id)), before);
  if (kept) {
    const whose = unwired.id === brainId ? '' : ` of ${unwired.id}`;
    return { project: kept, notice: `${LAST_BRAIN} Nothing is wired into the Mover${whose}.`, isFallback: true };
  }
  const isBlank = isHalfWired(brains.find(({ id }) => id === brainId));
  return isBlank ? { project, notice: 'Wire a behaviour into the Mover to get going.' } : { project };
}
