// Counts, over many thinks of one brain, what the hints are drawn from.
import type { Thought } from '../../compiler/probe/views.ts';
import { lengthOf, plus, type Vector } from '../../math/vector.ts';

/** Two shares cancel when their sum is under this share of the larger. */
const CANCELLING = 0.2;

export interface DiagnosticTally {
  readonly node: string;
  readonly text: string;
  count: number;
  /** From the think in which they were worst. */
  lengths: readonly number[];
}

function largestTwo(shares: Thought['shares']): [string, Vector][] {
  return [...shares].sort(([, a], [, b]) => lengthOf(b) - lengthOf(a)).slice(0, 2);
}

export class ThinkTally {
  thinks = 0;
  clipped = 0;
  /** The nodes that are blended into the steering. */
  readonly traced = new Set<string>();
  /** Those that ever gave a force, that ever had a share, and that ever had a target. */
  readonly gave = new Set<string>();
  readonly counted = new Set<string>();
  readonly aimed = new Set<string>();
  /** Those that ever had anything in view. */
  readonly saw = new Set<string>();
  /** The groups of which anyone was ever a neighbour. */
  readonly sensed = new Set<number>();
  /** By the two ids, with a space between them. */
  readonly cancelled = new Map<string, number>();
  readonly diagnostics = new Map<string, DiagnosticTally>();

  add({ steering, maxForce, shares, nodes }: Thought, groupOf: Float64Array): void {
    this.thinks++;
    if (lengthOf(steering) > maxForce) this.clipped++;
    for (const [id, share] of shares) {
      if (nodes.get(id)?.isRunning) this.traced.add(id);
      if (lengthOf(share) > 0) this.counted.add(id);
    }
    this.addCancelling(shares);
    for (const [id, { isRunning, outputs, target, guides, diagnostics }] of nodes) {
      if (!isRunning) continue;
      const force = outputs.get('force');
      if (force?.type === 'vector' && lengthOf(force.value) > 0) this.gave.add(id);
      if (target?.exists) this.aimed.add(id);
      for (const guide of guides) {
        if (guide.kind === 'sensed' && guide.x.size > 0) this.saw.add(id);
        if (guide.kind === 'sensed' && guide.table === 'agents')
          for (const row of guide.x.keys()) this.sensed.add(groupOf[row]!);
      }
      for (const { isSo, text, lengths } of diagnostics) if (isSo) this.addDiagnostic(id, text, lengths);
    }
  }

  private addCancelling(shares: Thought['shares']): void {
    const [first, second] = largestTwo(shares);
    if (!first || !second || !(lengthOf(plus(first[1], second[1])) < CANCELLING * lengthOf(first[1]))) return;
    const pair = [first[0], second[0]].sort().join(' ');
    this.cancelled.set(pair, (this.cancelled.get(pair) ?? 0) + 1);
  }

  private addDiagnostic(node: string, text: string, lengths: readonly number[]): void {
    const diagnostic = this.diagnostics.get(`${node} ${text}`) ?? { node, text, count: 0, lengths };
    diagnostic.count++;
    if ((lengths.at(-1) ?? 0) > (diagnostic.lengths.at(-1) ?? 0)) diagnostic.lengths = lengths;
    this.diagnostics.set(`${node} ${text}`, diagnostic);
  }
}
