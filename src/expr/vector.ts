import { type Bool, during, Expression, type Num, type NumLike, num } from './scalar.ts';

/** The whole change of velocity that a force is after, for Keep clear to look ahead by. Both parts are summed over a blend. */
interface Wish {
  /** Times the weight. */
  readonly change: Vec;
  readonly weight: Num;
}

function wishIn(force: Vec): Wish {
  return force.wish ?? { change: force, weight: num(0) };
}

function withWish(force: Vec, { change, weight }: Wish): Vec {
  return Object.assign(new Vec(force.x, force.y), { wish: { change: new Vec(change.x, change.y), weight } });
}

/** A pair of numbers. Programs never see it: each method works on the components. */
export class Vec extends Expression {
  readonly x: Num;
  readonly y: Num;
  /** For a force that is not simply a change of velocity, as Seek's is. Sums, weights, limits and choices carry it on. */
  wish?: Wish;

  constructor(x: NumLike, y: NumLike) {
    super();
    this.x = num(x);
    this.y = num(y);
  }

  /** The same force, which is after this change of velocity. */
  wishing(change: Vec): Vec {
    return withWish(this, { change, weight: num(1) });
  }

  map(change: (component: Num) => Num): Vec {
    return new Vec(change(this.x), change(this.y));
  }

  plus(other: Vec): Vec {
    const sum = new Vec(this.x.plus(other.x), this.y.plus(other.y));
    if (!this.wish && !other.wish) return sum;
    const [first, second] = [wishIn(this), wishIn(other)];
    return withWish(sum, { change: first.change.plus(second.change), weight: first.weight.plus(second.weight) });
  }

  minus(other: Vec): Vec {
    return new Vec(this.x.minus(other.x), this.y.minus(other.y));
  }

  times(factor: NumLike): Vec {
    const product = this.map((component) => component.times(factor));
    if (!this.wish) return product;
    return withWish(product, {
      change: this.wish.change.times(factor),
      weight: this.wish.weight.times(num(factor).abs()),
    });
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
    const limited = this.map((component) => component.times(share));
    return this.wish ? withWish(limited, this.wish) : limited;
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

/** A heavy weight wants the same velocity, and only counts for more against the rest. */
export function wishOf(force: Vec): Vec {
  return force.wish ? force.wish.change.over(force.wish.weight.max(1)) : force;
}

export function vectorDuring(isActive: Bool, vector: Vec): Vec {
  const gated = (value: Vec): Vec => value.map((part) => during(isActive, part));
  const { wish } = vector;
  return wish
    ? withWish(gated(vector), { change: gated(wish.change), weight: during(isActive, wish.weight) })
    : gated(vector);
}

export function when(condition: Bool, whenTrue: Vec, whenFalse: Vec): Vec {
  const chosen = new Vec(condition.pick(whenTrue.x, whenFalse.x), condition.pick(whenTrue.y, whenFalse.y));
  if (!whenTrue.wish && !whenFalse.wish) return chosen;
  const [first, second] = [wishIn(whenTrue), wishIn(whenFalse)];
  return withWish(chosen, {
    change: when(condition, first.change, second.change),
    weight: condition.pick(first.weight, second.weight),
  });
}
