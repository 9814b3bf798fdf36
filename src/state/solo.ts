// A solo is a way of looking, as on a mixing desk: it changes the preview, and neither the file nor the history.

import { isBehaviour, titleOf } from '../graph/edit/brain-edits.ts';
import { wayInto, withSolo } from '../graph/edit/solo.ts';
import type { Brain, GraphNode, Project } from '../graph/model/project.ts';
import { currentProject, useDocument } from './document.ts';
import { currentBrain, groupIndex, outermostBrainId, useFocus } from './focus.ts';
import { remark } from './messages.ts';

/** The running brain that the canvas shows or is inside of, and the uses that lead from it to the canvas. */
function placeOfCanvas(project: Project): { brain: Brain; uses: string[] } | undefined {
  const focus = useFocus.getState();
  const shown = currentBrain();
  const { groups = [] } = project.scene ?? {};
  const isOpenedFromList = shown?.subgraph && focus.entered.length === 0;
  const id = isOpenedFromList ? groups[groupIndex(project, focus)]?.brain : outermostBrainId();
  const brain = project.brains?.find((candidate) => candidate.id === id);
  if (!shown || !brain || !groups.some((group) => group.brain === id)) return undefined;
  const uses = isOpenedFromList ? wayInto(project, brain, shown.id) : focus.entered.map(({ use }) => use);
  return uses && { brain, uses };
}

/** The soloed behaviour, while it exists and runs. */
function soloist(): GraphNode | undefined {
  const { solo } = useFocus.getState();
  if (solo === undefined || !placeOfCanvas(currentProject())) return undefined;
  return currentBrain()?.nodes?.find((node) => node.id === solo && isBehaviour(node));
}

/** The running brain that a solo silences the rest of. */
export function soloedBrainId(): string | undefined {
  return soloist() && placeOfCanvas(currentProject())?.brain.id;
}

export function useSoloTitle(): string | undefined {
  useFocus(({ solo }) => solo);
  return useDocument(() => {
    const node = soloist();
    return node && titleOf(node);
  });
}

export function endSolo(): void {
  useFocus.setState({ solo: undefined });
}

/** Solos a behaviour of the shown brain, or says why it cannot. */
export function startSolo(id: string): void {
  if (placeOfCanvas(currentProject())) useFocus.setState({ solo: id });
  else remark('No group in the preview runs this, so there is nothing to solo.');
}

useDocument.subscribe(() => {
  if (useFocus.getState().solo !== undefined && !soloist()) endSolo();
});

/** The project as the preview runs it. */
export function underSolo(project: Project): Project {
  const node = soloist();
  const place = node && placeOfCanvas(project);
  return place ? withSolo(project, place.brain, [...place.uses, node.id]) : project;
}
