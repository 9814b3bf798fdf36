// A solo is a way of looking, as on a mixing desk: it changes the preview, and neither the file nor the history.

import { titleOf } from '../graph/brain-edits.ts';
import { BrainGraph } from '../graph/brain-graph.ts';
import type { GraphNode, Project } from '../graph/project.ts';
import { withSolo } from '../graph/solo.ts';
import { currentProject, useDocument } from './document.ts';
import { currentBrainIn, useFocus } from './focus.ts';

/** The soloed behaviour, while it exists. */
function soloist(project: Project = currentProject()): GraphNode | undefined {
  const focus = useFocus.getState();
  const brain = currentBrainIn(project);
  return brain && focus.solo !== undefined ? BrainGraph.of(brain).node(focus.solo) : undefined;
}

export function useSoloTitle(): string | undefined {
  useFocus(({ solo }) => solo);
  return useDocument(({ project }) => {
    const node = soloist(project);
    return node && titleOf(node);
  });
}

export function endSolo(): void {
  useFocus.setState({ solo: undefined });
}

useDocument.subscribe(() => {
  if (useFocus.getState().solo !== undefined && !soloist()) endSolo();
});

/** The project as the preview runs it. */
export function underSolo(project: Project): Project {
  const node = soloist(project);
  const shown = currentBrainIn(project);
  if (!node) return project;
  return { ...project, brains: project.brains?.map((brain) => (brain === shown ? withSolo(brain, node.id) : brain)) };
}
