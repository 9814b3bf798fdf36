// What an input is worth when nothing is wired to it, and how one type of value stands in for another.

import type { Self } from '../expr/agent/self.ts';
import { SensedSet } from '../expr/agent/sensed-set.ts';
import { noTarget, pointTarget, Target } from '../expr/agent/target.ts';
import { Bool, Num, no, num } from '../expr/scalar.ts';
import { Vec, when, zero } from '../expr/vector.ts';
import type { Neighbours, PortType, PortValue } from '../nodes/define-node.ts';
import type { NumberInput } from '../nodes/input.ts';
import { neighbours, neighboursOf } from '../nodes/sense/neighbours.ts';
import { followsScale } from '../scene/quantity.ts';
import { isRecord } from '../values/json.ts';

export function constant(node: string, input: string, ...within: number[]): Num {
  return new Num({ op: 'constant', address: { node, input, within }, args: [] });
}

export function nothingOf(type: PortType, self: Self): PortValue {
  switch (type) {
    case 'number':
      return num(0);
    case 'boolean':
      return no;
    case 'vector':
      return zero;
    case 'target':
      return noTarget;
    case 'neighbours':
      return { agents: self.agentsWithin(num(0), []).where(() => no), radius: num(0), angle: num(0) };
  }
}

export function defaultNeighbours(self: Self): Neighbours {
  const defaultOf = (spec: NumberInput): Num => num(spec.default).times(followsScale(spec.quantity) ? self.scale : 1);
  const { radius, angle } = neighbours.inputs;
  return neighboursOf(self, defaultOf(radius), defaultOf(angle), 'own');
}

export function converted(value: PortValue, type: PortType): PortValue {
  if (type === 'vector' && value instanceof Target) return when(value.exists, value.position, zero);
  if (type === 'target' && value instanceof Vec) return pointTarget(value);
  if (type === 'boolean' && value instanceof Target) return value.exists;
  if (type === 'number' && value instanceof Bool) return value.pick(1, 0);
  return value;
}

export function typeOf(value: unknown): PortType | undefined {
  if (value instanceof Num) return 'number';
  if (value instanceof Bool) return 'boolean';
  if (value instanceof Vec) return 'vector';
  if (value instanceof Target) return 'target';
  return isRecord(value) && value.agents instanceof SensedSet ? 'neighbours' : undefined;
}
