import type { Operator, Term } from './term.ts';

export type NumLike = Num | number;

function termOf(value: NumLike | Bool): Term {
  if (typeof value === 'number') return { op: 'literal', value, args: [] };
  // The types say so already, but a node may be written in plain JavaScript.
  if (!value?.term)
    throw new TypeError('A number or a number expression is needed, and not a vector or anything else.');
  return value.term;
}

function apply(op: Operator, ...args: readonly (NumLike | Bool)[]): Term {
  return { op, args: args.map(termOf) };
}

/** JavaScript's own + and < would give nonsense in silence. */
export class Expression {
  [Symbol.toPrimitive](): never {
    throw new TypeError('An expression has no value yet. Use its methods, such as plus and below, and not + or <.');
  }
}

/** A condition, to be evaluated when the compiled program runs. */
export class Bool extends Expression {
  readonly term: Term;

  constructor(term: Term) {
    super();
    this.term = term;
  }

  and(other: Bool): Bool {
    return new Bool(apply('and', this, other));
  }

  /** As `and`, but `other` is computed only when it matters. */
  andThen(other: Bool): Bool {
    return new Bool(apply('select', this, other, no));
  }

  /** Written as a choice, so that `other` is computed only when it matters. */
  or(other: Bool): Bool {
    return new Bool(apply('select', this, yes, other));
  }

  not(): Bool {
    return new Bool(apply('not', this));
  }

  pick(whenTrue: NumLike, whenFalse: NumLike): Num {
    return new Num(apply('select', this, whenTrue, whenFalse));
  }
}

export const yes = new Bool({ op: 'literal', value: true, args: [] });
export const no = new Bool({ op: 'literal', value: false, args: [] });

/** A number, to be evaluated when the compiled program runs. */
export class Num extends Expression {
  readonly term: Term;

  constructor(term: Term) {
    super();
    this.term = term;
  }

  plus(other: NumLike): Num {
    return new Num(apply('add', this, other));
  }

  minus(other: NumLike): Num {
    return new Num(apply('subtract', this, other));
  }

  times(other: NumLike): Num {
    return new Num(apply('multiply', this, other));
  }

  /** Zero when the divisor is zero. */
  over(divisor: NumLike): Num {
    return new Num(apply('divide', this, divisor));
  }

  negated(): Num {
    return new Num(apply('negate', this));
  }

  squared(): Num {
    return this.times(this);
  }

  sqrt(): Num {
    return new Num(apply('sqrt', this));
  }

  floor(): Num {
    return new Num(apply('floor', this));
  }

  /** What is left after taking out whole `period`s; never negative. */
  modulo(period: NumLike): Num {
    return this.minus(this.over(period).floor().times(period));
  }

  abs(): Num {
    return new Num(apply('abs', this));
  }

  /** -1 for a negative number, and otherwise 1, so that zero too picks a side. */
  side(): Num {
    return this.below(0).pick(-1, 1);
  }

  min(other: NumLike): Num {
    return new Num(apply('min', this, other));
  }

  max(other: NumLike): Num {
    return new Num(apply('max', this, other));
  }

  clamp(low: NumLike, high: NumLike): Num {
    return this.max(low).min(high);
  }

  below(other: NumLike): Bool {
    return new Bool(apply('less', this, other));
  }

  above(other: NumLike): Bool {
    return new Bool(apply('less', other, this));
  }

  atMost(other: NumLike): Bool {
    return new Bool(apply('atMost', this, other));
  }

  atLeast(other: NumLike): Bool {
    return new Bool(apply('atMost', other, this));
  }

  equals(other: NumLike): Bool {
    return new Bool(apply('equal', this, other));
  }

  finite(): Num {
    return new Num(apply('finite', this));
  }

  summable(): Num {
    return new Num(apply('summable', this));
  }

  /** Both numbers must be whole and fit in 32 bits. */
  hashedWith(other: NumLike): Num {
    return new Num(apply('hash', this, other));
  }
}

/** A value that means nothing unless a state is active. What only it needs is not worked out meanwhile. */
export function during(isActive: Bool, value: Num): Num {
  return new Num(apply('during', isActive, value, 0));
}

export function isSoDuring(isActive: Bool, test: Bool): Bool {
  return new Bool(apply('during', isActive, test, no));
}

export function num(value: NumLike): Num {
  return new Num(termOf(value));
}
