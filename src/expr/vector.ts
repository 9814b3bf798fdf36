import { type Bool, Expression, type Num, type NumLike, num } from './scalar.ts';

/** A pair of numbers. Programs never see it: each method works on the components. */
export class Vec extends Expression {
  readonly x: Num;
  readonly y: Num;
  /**
   * For a force: the whole change of velocity that it is after, where that is not simply the force, as it is for Seek.
   * It goes with the force through blends, for Keep clear to look ahead by.
   */
  wish?: Vec;

  constructor(x: NumLike, y: NumLike) {
    super();
    this.x = num(x);
    this.y = num(y);
  }

  wishing(wish: Vec | undefined): Vec {
    // A wish has none of its own.
    return Object.assign(new Vec(this.x, this.y), { wish: wish && new Vec(wish.x, wish.y) });
  }

  map(change: (component: Num) => Num): Vec {
    return new Vec(change(this.x), change(this.y));
  }

  plus(other: Vec): Vec {
    const sum = new Vec(this.x.plus(other.x), this.y.plus(other.y));
    return this.wish || other.wish ? sum.wishing(wishOf(this).plus(wishOf(other))) : sum;
  }

  minus(other: Vec): Vec {
    return new Vec(this.x.minus(other.x), this.y.minus(other.y));
  }

  times(factor: NumLike): Vec {
    const product = this.map((component) => component.times(factor));
    // A heavy weight wants the same velocity, and only wants it more.
    return this.wish ? product.wishing(this.wish.times(num(factor).clamp(-1, 1))) : product;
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
    const share = this.shareWithin(longest);
    return this.map((component) => component.times(share)).wishing(this.wish);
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

export function wishOf(force: Vec): Vec {
  return force.wish ?? force;
}

export function when(condition: Bool, whenTrue: Vec, whenFalse: Vec): Vec {
  const chosen = new Vec(condition.pick(whenTrue.x, whenFalse.x), condition.pick(whenTrue.y, whenFalse.y));
  return whenTrue.wish || whenFalse.wish
    ? chosen.wishing(when(condition, wishOf(whenTrue), wishOf(whenFalse)))
    : chosen;
}
