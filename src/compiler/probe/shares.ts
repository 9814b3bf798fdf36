// Traces the steering back through the nodes that blend, to the behaviours that it is the sum of.
import { type Num, num } from '../../expr/scalar.ts';
import { asVector, type Value } from '../../expr/value.ts';
import type { Vec } from '../../expr/vector.ts';
import { type InputRef, inputKey, sourceOf } from '../../graph/model/wires.ts';
import { roleOf } from '../../nodes/catalogue.ts';
import { valueAt } from '../../values/json.ts';
import type { BuiltBrain, BuiltNode } from '../build-brain.ts';

export interface Shares {
  /** By node: its part of the steering. A force that is typed into a socket counts for the node that holds it. */
  readonly shares: ReadonlyMap<string, Vec>;
  /** By node: what its force is multiplied by on the way to the Mover. */
  readonly gains: ReadonlyMap<string, Num>;
  /** The same for each input of a node that blends, by its `inputKey`. */
  readonly inputGains: ReadonlyMap<string, Num>;
}

interface Blended {
  readonly to: InputRef;
  readonly force: Vec;
  readonly gain: Num;
}

function blendedBy({ node, definition, inputs, self, state }: BuiltNode): Blended[] {
  const blended = Object.entries(definition.gains?.(inputs, self, state) ?? {}).flatMap(([input, gains]) =>
    [gains].flat().map((gain, place) => ({
      to: { node: node.id, input, index: Array.isArray(gains) ? place : undefined },
      force: asVector([inputs[input]].flat()[place] as Value),
      gain,
    })),
  );
  if (!node.muted) return blended;
  const passed = blended.find(({ to, force }) => roleOf(node) !== 'mover' && [inputs[to.input]].flat().includes(force));
  return blended.map((item) => ({ ...item, gain: num(item === passed ? 1 : 0) }));
}

export function traceShares(brain: BuiltBrain): Shares {
  const shares = new Map<string, Vec>();
  const gains = new Map<string, Num>();
  const inputGains = new Map<string, Num>();
  for (const built of [...brain.nodes.values()].reverse()) {
    const { node } = built;
    const onward = roleOf(node) === 'mover' ? num(1) : gains.get(node.id);
    if (!onward) continue;
    const blended = blendedBy(built);
    if (built.definition.amends) {
      const change = blended.reduce(
        (rest, { force, gain }) => rest.minus(force.times(gain)),
        built.outputs.force as Vec,
      );
      shares.set(node.id, change.times(onward));
    }
    for (const { to, force, gain } of blended) {
      const given = valueAt(node.inputs, to.index === undefined ? [to.input] : [to.input, to.index]);
      if (given === undefined) continue;
      const total = onward.times(gain);
      const feeder = brain.nodes.get(sourceOf(given)?.node ?? '');
      inputGains.set(inputKey(to), total);
      // A number that stands in for a vector ends the trace, whatever made it.
      const isForce = [built.inputs[to.input]].flat().includes(force);
      if (feeder && isForce) gains.set(feeder.node.id, gains.get(feeder.node.id)?.plus(total) ?? total);
      if (feeder?.definition.gains && isForce) continue;
      const owner = (feeder?.node ?? node).id;
      shares.set(owner, shares.get(owner)?.plus(force.times(total)) ?? force.times(total));
    }
  }
  const inOrder = [...brain.nodes.keys()].flatMap((id): [string, Vec][] => {
    const share = shares.get(id);
    return share ? [[id, share]] : [];
  });
  return { shares: new Map(inOrder), gains, inputGains };
}
