// What a programmer needs to write a node of their own.
import { num } from '../expr/scalar.ts';
import { direction } from '../expr/trigonometry.ts';
import { Vec, when, zero } from '../expr/vector.ts';
import { defineNode } from './define-node.ts';
import { input as everyInput } from './input.ts';

const { plain, length, speed, seconds, angle, boolean, choice, vector, target, neighbours } = everyInput;

export const input = { plain, length, speed, seconds, angle, boolean, choice, vector, target, neighbours };

export const expr = {
  num,
  vec: (...components: ConstructorParameters<typeof Vec>): Vec => new Vec(...components),
  zero,
  when,
  direction,
};

export const toolkit = { defineNode, input, expr };
export type Toolkit = typeof toolkit;
