import { isNamedById } from '../../graph/edit/brain-edits.ts';
import { idRefusal, renameNode } from '../../graph/edit/rename.ts';
import type { GraphNode, Project } from '../../graph/model/project.ts';
import { Subgraphs } from '../../graph/subgraphs/uses.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { currentBrain, present } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { withValueAt } from '../../values/json.ts';
import { nodeEditor } from './graph-actions.ts';

/** What typing on a node's title changes. A use with no label of its own names its subgraph, for every use. */
export function labelEditor(node: GraphNode): {
  text: string;
  onChange(text: string): void;
  onDone?(text: string): void;
} {
  const subgraph = node.label === undefined ? new Subgraphs(currentProject()).of(node) : undefined;
  if (subgraph) {
    const path = (base: Project): (string | number)[] => [
      'brains',
      base.brains?.findIndex(({ id }) => id === subgraph.id) ?? 0,
      'label',
    ];
    return {
      text: subgraph.label ?? '',
      onChange: (label) => editBase((base) => withValueAt(base, path(base), label || undefined)),
    };
  }
  if (isNamedById(node) && node.label === undefined)
    return { text: node.id, onChange: () => undefined, onDone: (id) => rename(node, id) };
  return { text: node.label ?? '', onChange: (label) => nodeEditor(node.id, ['label']).onChange(label || undefined) };
}

/** The name of a parameter, a signal or a socket is its id. */
function rename(node: GraphNode, id: string): void {
  const brain = currentBrain();
  if (!brain || id === node.id) return;
  const refusal = idRefusal(id, [{ id: 'muted' }, ...(brain.nodes ?? [])]);
  if (refusal) {
    remark(`Not renamed. ${refusal}`);
    return;
  }
  editBase((base) => renameNode(base, brain.id, node.id, id));
  present(id);
}
