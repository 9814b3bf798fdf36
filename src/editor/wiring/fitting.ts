// What a loose end of a wire could be joined to.
import { isForceInput, typeRefusal } from '../../graph/edit/brain-edits.ts';
import { entriesOf, outputsOf } from '../../graph/edit/wire-edits.ts';
import type { GraphNode } from '../../graph/model/project.ts';
import type { InputRef, OutputRef, Wire } from '../../graph/model/wires.ts';
import { definitionOf } from '../../nodes/catalogue.ts';

export type End = OutputRef | InputRef;

/** Every wire from this end to that node, whether it fits or not, the likeliest first. */
export function wiresBetween(end: End, node: GraphNode): Wire[] {
  return 'output' in end
    ? entriesOf(node).map((to) => ({ from: end, to }))
    : outputsOf(node).map((from) => ({ from, to: end }));
}

function takesAnyVector(node: GraphNode): boolean {
  return ['maths', 'memory', 'each', 'subgraph'].includes(definitionOf(node)?.category ?? '');
}

/** Those that are worth offering. Between behaviours, a force is only ever meant for a force. */
export function fittingWires(end: End, own: GraphNode, other: GraphNode): Wire[] {
  const [source, target] = 'output' in end ? [own, other] : [other, own];
  const isMeant = ({ from, to }: Wire): boolean => {
    const [isForce, takesForce] = [from.output === 'force', isForceInput(to.input)];
    return isForce === takesForce || takesAnyVector(isForce ? target : source);
  };
  return wiresBetween(end, other).filter((wire) => !typeRefusal(source, target, wire) && isMeant(wire));
}
