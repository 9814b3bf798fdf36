// What a loose end of a wire could be joined to.
import { typeRefusal } from '../../graph/brain-edits.ts';
import type { GraphNode } from '../../graph/project.ts';
import { entriesOf, outputsOf } from '../../graph/wire-edits.ts';
import type { InputRef, OutputRef, Wire } from '../../graph/wires.ts';

export type End = OutputRef | InputRef;

/** Every wire from this end to that node, whether it fits or not, the likeliest first. */
export function wiresBetween(end: End, node: GraphNode): Wire[] {
  return 'output' in end
    ? entriesOf(node).map((to) => ({ from: end, to }))
    : outputsOf(node).map((from) => ({ from, to: end }));
}

/** Those that are worth offering. A force may lawfully go into any vector, but it is only ever meant for a force. */
export function fittingWires(end: End, own: GraphNode, other: GraphNode): Wire[] {
  const [source, target] = 'output' in end ? [own, other] : [other, own];
  return wiresBetween(end, other).filter(
    (wire) =>
      !typeRefusal(source, target, wire) && (wire.from.output === 'force') === wire.to.input.startsWith('force'),
  );
}
