import type { Brain, Project } from '../../graph/model/project.ts';
import { useDocument } from '../../state/document.ts';
import { findingsOf } from '../../state/findings.ts';
import { useShownBrain } from '../../state/focus.ts';
import { viewBrain } from './brain-view.ts';

type BrainView = ReturnType<typeof viewBrain>;

const NO_BRAIN: BrainView = { nodes: [], wires: [] };
let last: { project: Project; brain: Brain; view: BrainView } | undefined;

/** The view of the shown brain. The canvas and the inspector share one. */
export function useBrainView(): BrainView {
  const project = useDocument((state) => state.project);
  const brain = useShownBrain();
  if (!brain) return NO_BRAIN;
  if (last?.project !== project || last.brain !== brain) {
    last = { project, brain, view: viewBrain(project, brain, findingsOf(project)) };
  }
  return last.view;
}
