// Turns any arrangement of expressions into writes, and what those wrote into the same arrangement of plain values.

import { Listing } from '../../expr/agent/sensed-set.ts';
import { Bool, Num } from '../../expr/scalar.ts';
import { RouteAhead, RuledOut } from '../../expr/state/guide.ts';
import type { Term } from '../../expr/term.ts';
import { Vec } from '../../expr/vector.ts';
import type { Vector } from '../../math/vector.ts';
import type { Tapped } from '../../plan/program.ts';
import type { Write } from '../../plan/writes.ts';

export type Plain<Shape> = Shape extends Num
  ? number
  : Shape extends Bool
    ? boolean
    : Shape extends Vec
      ? Vector
      : Shape extends Listing
        ? ReadonlyMap<number, number>
        : Shape extends RouteAhead
          ? readonly Vector[]
          : Shape extends RuledOut
            ? readonly HalfPlane[]
            : Shape extends ReadonlyMap<infer Key, infer Value>
              ? ReadonlyMap<Key, Plain<Value>>
              : Shape extends object
                ? { readonly [Key in keyof Shape]: Plain<Shape[Key]> }
                : Shape;

/** It rules out the velocities whose part along its normal is more than its limit. */
interface HalfPlane {
  readonly normal: Vector;
  readonly limit: number;
}

/** What kernels have, which no tap can hold. */
interface KernelReadings {
  routeIn(slot: number): Vector[];
  ruledOut(): HalfPlane[];
}

export type Decoder<Value> = (taps: readonly Tapped[], kernels: KernelReadings) => Value;

function decoderOf(shape: unknown, tap: (term: Term) => number): Decoder<unknown> {
  if (shape instanceof Num || shape instanceof Listing) {
    const index = tap(shape.term);
    return (taps) => taps[index];
  }
  if (shape instanceof Bool) {
    const index = tap(shape.pick(1, 0).term);
    return (taps) => taps[index] === 1;
  }
  if (shape instanceof RouteAhead) {
    const index = tap(shape.slot.term);
    return (taps, kernels) => kernels.routeIn(taps[index] as number);
  }
  if (shape instanceof RuledOut) {
    tap(shape.choice.term);
    return (_, kernels) => kernels.ruledOut();
  }
  if (shape instanceof Vec) return decoderOf([shape.x, shape.y], tap);
  if (Array.isArray(shape)) {
    const items = shape.map((item) => decoderOf(item, tap));
    return (...read) => items.map((decode) => decode(...read));
  }
  if (typeof shape !== 'object' || shape === null) return () => shape;
  const isMap = shape instanceof Map;
  const entries = decoderOf(isMap ? [...shape] : Object.entries(shape), tap) as Decoder<[string, unknown][]>;
  return isMap ? (...read) => new Map(entries(...read)) : (...read) => Object.fromEntries(entries(...read));
}

export function tapAll<Shape>(shape: Shape): { writes: Write[]; decode: Decoder<Plain<Shape>> } {
  const writes: Write[] = [];
  const decode = decoderOf(shape, (value) => writes.push({ to: { tap: writes.length }, value }) - 1);
  return { writes, decode: decode as Decoder<Plain<Shape>> };
}
