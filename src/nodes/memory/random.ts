import { logarithm } from '../../expr/exponential.ts';
import { type Num, num } from '../../expr/scalar.ts';
import { direction } from '../../expr/trigonometry.ts';
import { HASH_RANGE } from '../../kernels/arithmetic.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

/** Box and Muller's way from two uniform numbers to a normal one. */
function bell(size: Num, angle: Num): Num {
  return logarithm(num(1).minus(size))
    .times(-2)
    .max(0)
    .sqrt()
    .times(direction(angle.times(360)).x);
}

export const random = defineNode({
  type: 'random',
  title: 'Random',
  icon: 'Dices',
  category: 'memory',
  synonyms: ['rand', 'gaussian', 'dice', 'variation'],
  summary: 'A random number: a new one at every think, or one that each agent keeps for life.',
  formula: 'Uniform is from `middle - spread` up to `middle + spread`. Normal has `spread` as its standard deviation.',
  isRandom: true,
  inputs: {
    per: input.choice('Per', ['think', 'agent'], 'How often it is drawn.'),
    shape: input.choice('Shape', ['uniform', 'normal'], 'Normal is a bell curve.'),
    middle: input.plain('Middle', 0, 'The average.'),
    spread: input.plain('Spread', 1, 'How far it strays.'),
  },
  outputs: { value: 'number' },
  build({ per, shape, middle, spread }, _self, state) {
    const draw = (name: string): Num => (per === 'agent' ? state.randomAt(name, 0) : state.random(name));
    const stray = shape === 'normal' ? bell(draw('size'), draw('angle')) : draw('value').times(2).minus(1);
    return { value: middle.plus(stray.times(spread)) };
  },
});

export const noise = defineNode({
  type: 'noise',
  title: 'Noise',
  icon: 'AudioLines',
  category: 'memory',
  synonyms: ['perlin', 'smooth random', 'drift', 'wobble'],
  summary: 'A number that drifts smoothly at random, differently for each agent.',
  formula: 'Eases from one random number between `-size` and `size` to the next, every `seconds`.',
  isRandom: true,
  inputs: {
    seconds: input.seconds('Time', 1, 'From one turning point to the next.'),
    size: input.plain('Size', 1, 'The farthest that it goes from zero.'),
  },
  outputs: { value: 'number' },
  build({ seconds, size }, self, state) {
    const phase = state.keep('phase', state.recall('phase').plus(self.dt.over(seconds.max(self.dt))));
    // Each agent has its turning points at times of its own.
    const place = phase.plus(state.randomAt('start', 0));
    const knot = (ahead: number): Num => state.randomAt('knot', place.floor().plus(ahead).modulo(HASH_RANGE));
    const share = place.modulo(1);
    const eased = share.squared().times(num(3).minus(share.times(2)));
    return {
      value: knot(0)
        .plus(knot(1).minus(knot(0)).times(eased))
        .times(2)
        .minus(1)
        .times(size),
    };
  },
});
