// The names by which one brain can ask about another's agents.
import { roleOf } from '../../nodes/catalogue.ts';
import type { Role } from '../../nodes/define-node.ts';
import { chartOf } from '../../nodes/states/chart.ts';
import type { GraphNode, Project } from './project.ts';

function nodesOf({ brains = [] }: Project, role: Role): GraphNode[] {
  return brains.flatMap(({ nodes = [] }) => nodes.filter((node) => roleOf(node) === role));
}

export function stateNames(project: Project): string[] {
  return [...new Set(nodesOf(project, 'states').flatMap(({ inputs = {} }) => chartOf(inputs).states))];
}

export function signalNames(project: Project): string[] {
  return [...new Set(nodesOf(project, 'signal').map(({ id }) => id))];
}
