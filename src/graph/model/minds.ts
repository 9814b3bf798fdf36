// The names by which one brain can ask about another's agents.
import { roleOf } from '../../nodes/catalogue.ts';
import type { Role } from '../../nodes/define-node.ts';
import { chartOf } from '../../nodes/states/chart.ts';
import { expandedBrains } from '../subgraphs/expand.ts';
import { isMachine, outermostMachine } from './activity.ts';
import { BrainGraph } from './brain-graph.ts';
import { PortTypes } from './port-types.ts';
import type { GraphNode, Project } from './project.ts';

function nodesOf({ brains = [] }: Project, role: Role): GraphNode[] {
  return brains.flatMap(({ nodes = [] }) => nodes.filter((node) => roleOf(node) === role));
}

function statesOf(machines: readonly GraphNode[]): string[] {
  return [...new Set(machines.flatMap(({ inputs = {} }) => chartOf(inputs).states))];
}

export function stateNames(project: Project): string[] {
  return statesOf(nodesOf(project, 'states'));
}

/** The states that other agents can tell: the states of each brain's outermost States node. */
export function outerStateNames(project: Project): string[] {
  if (nodesOf(project, 'states').length === 0) return [];
  return statesOf(expandedBrains(project).flatMap((brain) => outermostMachine(BrainGraph.of(brain)) ?? []));
}

/** Whether agents can be in a state, but others cannot tell. A state of a muted or unwired node does not count. */
export function isInnerState(project: Project, state: string): boolean {
  if (outerStateNames(project).includes(state)) return false;
  const running = expandedBrains(project).flatMap((brain) => BrainGraph.of(brain).inUse().filter(isMachine));
  return statesOf(running).includes(state);
}

/** Whether the signals of a name carry a vector, as the first of them does. */
export function carriesVector({ brains = [] }: Project, signal: unknown): boolean | undefined {
  for (const graph of brains.map(BrainGraph.of)) {
    const node = graph.node(String(signal));
    if (node && roleOf(node) === 'signal') return PortTypes.of(graph).ofInputs(node).get('value') === 'vector';
  }
  return undefined;
}

export function signalNames(project: Project): string[] {
  return [...new Set(nodesOf(project, 'signal').map(({ id }) => id))];
}
