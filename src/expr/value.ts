// Maths that works on numbers and vectors alike. Beside a vector, a number stands for both of its components.
import { type Bool, Num } from './scalar.ts';
import { Vec, when } from './vector.ts';

export type Value = Num | Vec;

export function asVector(value: Value): Vec {
  return value instanceof Vec ? value : new Vec(value, value);
}

/** A vector if any of the values is one. */
export function byComponent<const Values extends readonly Value[]>(
  values: Values,
  work: (...components: { [Index in keyof Values]: Num }) => Num,
): Value {
  const along = (axis: 'x' | 'y'): Num =>
    Reflect.apply(
      work,
      undefined,
      values.map((value) => asVector(value)[axis]),
    );
  return values.every((value) => value instanceof Num) ? along('x') : new Vec(along('x'), along('y'));
}

export function choose(condition: Bool, whenTrue: Value, whenFalse: Value): Value {
  if (whenTrue instanceof Vec && whenFalse instanceof Vec) return when(condition, whenTrue, whenFalse);
  return byComponent([whenTrue, whenFalse], (first, second) => condition.pick(first, second));
}

export function mixed(from: Value, to: Value, share: Num): Value {
  return byComponent([from, to], (start, end) => start.plus(end.minus(start).times(share)));
}

export function sizeOf(value: Value): Num {
  return value instanceof Vec ? value.length() : value.abs();
}
