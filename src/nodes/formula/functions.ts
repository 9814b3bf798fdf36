// What a formula can call, and its operators. Angles are in degrees.
import { exponential, logarithm } from '../../expr/exponential.ts';
import { type Bool, type Num, num } from '../../expr/scalar.ts';
import { angleOf, direction } from '../../expr/trigonometry.ts';
import { byComponent, mixed, sizeOf, type Value } from '../../expr/value.ts';
import { Vec } from '../../expr/vector.ts';

interface Takes {
  number: Num;
  vector: Vec;
  either: Value;
}

export interface Operation {
  readonly takes: readonly (keyof Takes)[];
  work(...values: Value[]): Value | Bool;
}

function operation<const Kinds extends readonly (keyof Takes)[]>(
  takes: Kinds,
  work: (...values: { [Index in keyof Kinds]: Takes[Kinds[Index]] }) => Value | Bool,
): Operation {
  return { takes, work: (...values) => Reflect.apply(work, undefined, values) };
}

const onOne = (work: (a: Num) => Num): Operation => operation(['either'], (a) => byComponent([a], work));
const onTwo = (work: (a: Num, b: Num) => Num): Operation =>
  operation(['either', 'either'], (a, b) => byComponent([a, b], work));
const test = (work: (a: Num, b: Num) => Bool): Operation => operation(['number', 'number'], work);

const LARGEST_PLAIN_POWER = 8;

/** A small whole exponent is done by multiplying, which is exact and quick. A negative base has only whole powers. */
function power(base: Num, exponent: Num): Num {
  const times = exponent.term.op === 'literal' ? Number(exponent.term.value) : -1;
  if (Number.isInteger(times) && times >= 0 && times <= LARGEST_PLAIN_POWER)
    return Array.from({ length: times }).reduce<Num>((product) => product.times(base), num(1));
  const size = exponential(logarithm(base.abs()).times(exponent));
  const parity = exponent.modulo(2);
  const ofNegative = parity.equals(0).pick(size, parity.equals(1).pick(size.negated(), 0));
  return base.equals(0).pick(exponent.equals(0).pick(1, 0), base.above(0).pick(size, ofNegative));
}

export const FUNCTIONS: ReadonlyMap<string, Operation> = new Map(
  Object.entries({
    abs: onOne((a) => a.abs()),
    sign: onOne((a) => a.equals(0).pick(0, a.side())),
    floor: onOne((a) => a.floor()),
    ceil: onOne((a) => a.negated().floor().negated()),
    round: onOne((a) => a.plus(0.5).floor()),
    sqrt: onOne((a) => a.max(0).sqrt()),
    exp: onOne(exponential),
    log: onOne(logarithm),
    sin: onOne((a) => direction(a).y),
    cos: onOne((a) => direction(a).x),
    tan: onOne((a) => direction(a).y.over(direction(a).x)),
    atan2: operation(['number', 'number'], (y, x) => angleOf(new Vec(x, y))),
    min: onTwo((a, b) => a.min(b)),
    max: onTwo((a, b) => a.max(b)),
    pow: onTwo(power),
    clamp: operation(['either', 'number', 'number'], (a, low, high) =>
      byComponent([a], (part) => part.clamp(low, high)),
    ),
    mix: operation(['either', 'either', 'number'], (a, b, share) => mixed(a, b, share.clamp(0, 1))),
    vec: operation(['number', 'number'], (x, y) => new Vec(x, y)),
    length: operation(['either'], sizeOf),
    unit: operation(['vector'], (a) => a.unit()),
    angle: operation(['vector'], angleOf),
    dot: operation(['vector', 'vector'], (a, b) => a.dot(b)),
    cross: operation(['vector', 'vector'], (a, b) => a.right().dot(b)),
    rotate: operation(['vector', 'number'], (a, degrees) => a.turnedBy(direction(degrees))),
    limit: operation(['vector', 'number'], (a, longest) => a.limit(longest.max(0))),
  }),
);

export const OPERATORS: ReadonlyMap<string, Operation> = new Map(
  Object.entries({
    '+': onTwo((a, b) => a.plus(b)),
    '-': onTwo((a, b) => a.minus(b)),
    '*': onTwo((a, b) => a.times(b)),
    '/': onTwo((a, b) => a.over(b)),
    '%': onTwo((a, b) => a.modulo(b)),
    '<': test((a, b) => a.below(b)),
    '>': test((a, b) => a.above(b)),
    '<=': test((a, b) => a.atMost(b)),
    '>=': test((a, b) => a.atLeast(b)),
    '==': test((a, b) => a.equals(b)),
    '!=': test((a, b) => a.equals(b).not()),
    '&&': test((a, b) => a.equals(0).not().and(b.equals(0).not())),
    '||': test((a, b) => a.equals(0).and(b.equals(0)).not()),
  }),
);
