// Making, entering, leaving and dissolving subgraphs.

import { refusalOf } from '../../graph/address/presets.ts';
import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain, GraphNode, Project } from '../../graph/model/project.ts';
import { group } from '../../graph/subgraphs/group.ts';
import { ungroup } from '../../graph/subgraphs/ungroup.ts';
import { Subgraphs } from '../../graph/subgraphs/uses.ts';
import { definitionOf } from '../../nodes/catalogue.ts';
import { beginGesture, currentProject, editBase, useDocument } from '../../state/document.ts';
import { currentBrain, currentBrainIn, groupIndex, keepInView, present, select, useFocus } from '../../state/focus.ts';
import { remark } from '../../state/messages.ts';
import { ProjectError } from '../../values/wording.ts';
import { makeRoom } from '../placing/make-room.ts';
import { selectedNodes } from './graph-actions.ts';

function subgraphOf(node: GraphNode | undefined, project = currentProject()): Brain | undefined {
  return new Subgraphs(project).of(node);
}

/** The one selected node, if it is the use of a subgraph. */
export function selectedUse(): GraphNode | undefined {
  const [node, ...others] = selectedNodes();
  return others.length === 0 && subgraphOf(node) ? node : undefined;
}

/** Runs an edit of the shown brain as Base has it, and says why if it is refused. */
function attempt(failure: string, change: (base: Project, brain: Brain) => void): void {
  const { committed } = useDocument.getState();
  const brain = currentBrainIn(committed);
  const refusal = brain && refusalOf(() => change(committed, brain));
  if (refusal) remark(`${failure} ${refusal}`);
}

/** The user is left typing its name, as part of the same step. */
export function groupSelection(): void {
  attempt('No subgraph was made.', (base, brain) => {
    const { project, use } = group(base, brain, useFocus.getState().nodes);
    beginGesture();
    editBase(() => project);
    select([use]);
    keepInView(use);
    useFocus.setState({ renaming: use });
  });
}

export function ungroupSelection(): void {
  attempt('It was not ungrouped.', (base, brain) => {
    const graph = BrainGraph.of(brain);
    const use = graph.node(selectedUse()?.id ?? '');
    const subgraph = subgraphOf(use, base);
    if (!use || !subgraph) return;
    if (use.muted) throw new ProjectError('Unmute it first.');
    if (!definitionOf(use)) throw new ProjectError('It contains itself.');
    const { project, nodes, overwritten } = ungroup(base, brain, use, subgraph);
    const brains = project.brains?.map((other) =>
      other.id === brain.id ? makeRoom(brain, other, new Set(nodes)) : other,
    );
    editBase(() => ({ ...project, brains }));
    present(...nodes);
    const inputs = overwritten.map(({ node, input }) => `${node}.${input}`).join(', ');
    if (inputs) remark(`The sockets' values have replaced those that waited behind the wires of ${inputs}.`);
  });
}

export function enter(use = selectedUse()): void {
  const [brain, subgraph] = [currentBrain(), subgraphOf(use)];
  if (!use || !brain || !subgraph) return;
  const { entered } = useFocus.getState();
  useFocus.setState({ brainId: subgraph.id, entered: [...entered, { brain: brain.id, use: use.id }], solo: undefined });
  select([]);
}

/** Goes back out to where the way in was this long. With no way in, it goes to the previewed group's brain. */
export function leave(depth = useFocus.getState().entered.length - 1): void {
  const { entered } = useFocus.getState();
  const outer = entered[depth];
  const project = currentProject();
  const groupsBrain = project.scene?.groups?.[groupIndex(project, useFocus.getState())]?.brain;
  // With no brain chosen the canvas follows the group, to whichever brain a preset gives it.
  const brainId = outer?.brain === groupsBrain ? undefined : outer?.brain;
  useFocus.setState({ brainId, entered: entered.slice(0, Math.max(0, depth)), solo: undefined });
  select(outer ? [outer.use] : []);
}
