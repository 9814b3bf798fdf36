// What a probe can be asked to read from a brain.

import type { Self } from '../../expr/agent/self.ts';
import type { Listing, SensedSet } from '../../expr/agent/sensed-set.ts';
import type { Sighting } from '../../expr/agent/sightings.ts';
import { Target } from '../../expr/agent/target.ts';
import { Bool, Num } from '../../expr/scalar.ts';
import type { Diagnostic, Guide } from '../../expr/state/guide.ts';
import { Vec } from '../../expr/vector.ts';
import { isBehaviour } from '../../graph/edit/brain-edits.ts';
import type { PortValue } from '../../nodes/define-node.ts';
import type { BuiltBrain, BuiltNode } from '../build-brain.ts';
import { type Shares, traceShares } from './shares.ts';
import type { Plain } from './taps.ts';

export interface View<Shape> {
  readonly name: string;
  of(brain: BuiltBrain): Shape;
}

interface SeenTarget {
  readonly exists: Bool;
  readonly position: Vec;
  readonly offset: Vec;
  readonly velocity: Vec;
}

type Port =
  | { readonly type: 'number'; readonly value: Num }
  | { readonly type: 'boolean'; readonly value: Bool }
  | { readonly type: 'vector'; readonly value: Vec }
  | { readonly type: 'target'; readonly value: SeenTarget }
  /** For each item of a set, by its row: the number, or the vector's length. */
  | { readonly type: 'each'; readonly value: Listing }
  /** The distance of each, by its row. */
  | { readonly type: 'neighbours'; readonly value: Listing };

interface NodeAtWork {
  /** False while it feeds only states that are not active. The rest is then what it would give if it started now. */
  readonly isRunning: Bool;
  readonly outputs: ReadonlyMap<string, Port>;
  /** Its first target, if it takes one. */
  readonly target?: SeenTarget;
  /** Only for a behaviour. */
  readonly desired?: Vec;
  readonly guides: readonly Guide[];
  readonly diagnostics: readonly Diagnostic[];
}

interface BrainAtWork extends Shares {
  readonly position: Vec;
  readonly velocity: Vec;
  readonly maxSpeed: Num;
  readonly maxForce: Num;
  readonly steering: Vec;
  readonly nodes: ReadonlyMap<string, NodeAtWork>;
}

export type PortReading = Plain<Port>;
export type GuideReading = Plain<Guide>;
/** All that one agent's brain worked out in one think. */
export type Thought = Plain<BrainAtWork> & {
  /** By States node: how many of the brain's agents are in each state. */
  readonly census?: ReadonlyMap<string, readonly number[]>;
};

function seen({ exists, position, velocity }: Target, self: Self): SeenTarget {
  return { exists, position, velocity, offset: self.offsetTo(position) };
}

function portOf(value: PortValue, self: Self): Port {
  if (value instanceof Num) return { type: 'number', value };
  if (value instanceof Bool) return { type: 'boolean', value };
  if (value instanceof Vec) return { type: 'vector', value };
  if (value instanceof Target) return { type: 'target', value: seen(value, self) };
  return { type: 'neighbours', value: value.agents.list(({ distance }) => distance) };
}

function portOfEach(value: PortValue, set: SensedSet<Sighting>): Port {
  if (value instanceof Target) return { type: 'each', value: set.list(({ distance }) => distance) };
  const measure = value instanceof Bool ? value.pick(1, 0) : value instanceof Vec ? value.length() : (value as Num);
  return { type: 'each', value: set.list(() => measure) };
}

function nodeAtWork({ node, inputs, outputs, state }: BuiltNode, { self, nodes, perItem }: BuiltBrain): NodeAtWork {
  const setOf = (output: string): SensedSet<Sighting> | undefined =>
    nodes.get(perItem.sourceOf({ node: node.id, output })?.id ?? '')?.state.each;
  const ports = Object.entries(outputs).map(([name, value]): [string, Port] => {
    const set = setOf(name);
    return [name, set ? portOfEach(value, set) : portOf(value, self)];
  });
  const target = Object.values(state.each ? {} : inputs).find((value) => value instanceof Target);
  const force = isBehaviour(node) && !setOf('force') && outputs.force instanceof Vec ? outputs.force : undefined;
  return {
    isRunning: state.isRunning,
    outputs: new Map(ports),
    target: target && seen(target, self),
    desired: state.desired ?? force?.plus(self.velocity),
    guides: state.guides,
    diagnostics: state.doubts,
  };
}

export const everything: View<BrainAtWork> = {
  name: 'everything',
  of(brain) {
    const { self, steering } = brain;
    const { position, velocity, maxSpeed, maxForce } = self;
    const nodes = new Map([...brain.nodes].map(([id, built]) => [id, nodeAtWork(built, brain)]));
    return { position, velocity, maxSpeed, maxForce, steering, nodes, ...traceShares(brain) };
  },
};

export const sharesAlone: View<Shares['shares']> = { name: 'shares', of: (brain) => traceShares(brain).shares };

/** Those of the nodes that have Draw guides ticked. */
export const tickedGuides: View<Pick<NodeAtWork, 'isRunning' | 'guides'>[]> = {
  name: 'guides',
  of: ({ nodes }) =>
    [...nodes.values()].flatMap(({ node, state: { isRunning, guides } }) =>
      node.guides ? [{ isRunning, guides }] : [],
    ),
};
