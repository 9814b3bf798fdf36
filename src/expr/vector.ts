import { type Bool, Expression, type Num, type NumLike, num } from './scalar.ts';

/** A pair of numbers. Programs never see it: each method works on the components. */
export class Vec extends Expression {
  readonly x: Num;
  readonly y: Num;

  constructor(x: NumLike, y: NumLike) {
    super();
    this.x = num(x);
    this.y = num(y);
  }

  map(change: (component: Num) => Num): Vec {
    return new Vec(change(this.x), change(this.y));
  }

  plus(other: Vec): Vec {
    return new Vec(this.x.plus(other.x), this.y.plus(other.y));
  }

  minus(other: Vec): Vec {
    return new Vec(this.x.minus(other.x), this.y.minus(other.y));
  }

  times(factor: NumLike): Vec {
    return this.map((component) => component.times(factor));
  }

  /** Zero when the divisor is zero. */
  over(divisor: NumLike): Vec {
    return this.map((component) => component.over(divisor));
  }

  /** The point that is `share` of the way to another. */
  towards(other: Vec, share: NumLike): Vec {
    return this.plus(other.minus(this).times(share));
  }

  dot(other: Vec): Num {
    return this.x.times(other.x).plus(this.y.times(other.y));
  }

  length(): Num {
    return this.dot(this).sqrt();
  }

  /** Zero for the zero vector. */
  unit(): Vec {
    return this.over(this.length());
  }

  /** Shortened to `longest` if it is longer. */
  limit(longest: NumLike): Vec {
    return this.times(this.shareWithin(longest));
  }

  /** What `limit` multiplies it by. */
  shareWithin(longest: NumLike): Num {
    const length = this.length();
    return length.above(longest).pick(num(longest).over(length), 1);
  }

  /** A quarter turn clockwise on screen. */
  right(): Vec {
    return new Vec(this.y.negated(), this.x);
  }

  /** Turned by the angle that the unit vector `turn` makes with +x. */
  turnedBy(turn: Vec): Vec {
    return this.times(turn.x).plus(this.right().times(turn.y));
  }
}

export const zero = new Vec(0, 0);

export function when(condition: Bool, whenTrue: Vec, whenFalse: Vec): Vec {
  return new Vec(condition.pick(whenTrue.x, whenFalse.x), condition.pick(whenTrue.y, whenFalse.y));
}
