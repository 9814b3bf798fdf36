// WebAssembly's fixed-width SIMD, on two lanes of 64 bits. A boolean is a mask: a lane of all ones, or all zeros.
import { bytesOfNumber, type Code, instruction, unsigned } from './encoding.ts';

export type Lane = 0 | 1;
export const LANES: readonly Lane[] = [0, 1];

const opcode = (number: number): Code => [0xfd, unsigned(number)];
const simd = (number: number): ((...operands: Code[]) => Code) => instruction(opcode(number));

/** The places of a lane's bytes. Lanes 2 and 3 are those of a shuffle's second operand. */
function bytesOfLane(lane: number): number[] {
  return Array.from({ length: 8 }, (_, byte) => 8 * lane + byte);
}

const filledWith = (bit: boolean): number[] => Array.from({ length: 8 }, () => (bit ? 0xff : 0));

export const v128 = {
  mask: (first: boolean, second = first): Code => [opcode(12), filledWith(first), filledWith(second)],
  constant: (low: readonly number[], high = low): Code => [opcode(12), low, high],
  load: (address: Code, offset: number): Code => [address, opcode(0), 0, unsigned(offset)],
  store: (address: Code, value: Code, offset: number): Code => [address, value, opcode(11), 0, unsigned(offset)],
  loadToBoth: (address: Code, offset: number): Code => [address, opcode(10), 0, unsigned(offset)],
  /** Two 32-bit words. */
  loadLow: (address: Code, offset: number): Code => [address, opcode(93), 0, unsigned(offset)],
  /** One number from each of two addresses. */
  gather(low: Code, high: Code, offset: number): Code {
    return [high, low, opcode(93), 0, unsigned(offset), opcode(87), 0, unsigned(offset), 1];
  },
  storeLane(address: Code, value: Code, offset: number, lane: Lane): Code {
    return [address, value, opcode(91), 0, unsigned(offset), lane];
  },
  /** The same lane of two values, side by side. */
  interleave: (a: Code, b: Code, lane: Lane): Code => [a, b, opcode(13), bytesOfLane(lane), bytesOfLane(2 + lane)],
  not: simd(77),
  and: simd(78),
  andNot: simd(79),
  or: simd(80),
  xor: simd(81),
  /** The first where the third is set, and the second elsewhere. */
  blend: simd(82),
  isAnyTrue: simd(83),
};

export const i32x4 = {
  splat: simd(17),
  /** The low 32 bits of one of the two lanes. */
  lowWord: (value: Code, lane: Lane): Code => [value, opcode(27), 2 * lane],
  withSecondWord: instruction(opcode(28), 1),
  greater: simd(59),
  add: simd(174),
  shiftRightUnsigned: simd(173),
  multiply: simd(181),
};

export const f64x2 = {
  constant: (value: number): Code => v128.constant(bytesOfNumber(value)),
  splat: simd(20),
  lane: (value: Code, lane: Lane): Code => [value, opcode(33), lane],
  withLane: (value: Code, lane: Lane, number: Code): Code => [value, number, opcode(34), lane],
  equal: simd(71),
  less: simd(73),
  atMost: simd(75),
  floor: simd(117),
  truncate: simd(122),
  abs: simd(236),
  negate: simd(237),
  sqrt: simd(239),
  add: simd(240),
  subtract: simd(241),
  multiply: simd(242),
  divide: simd(243),
  /** `a < b ? a : b` and `a > b ? a : b`. WebAssembly's `pmin` and `pmax` favour their first operand, so the two swap. */
  lesser: (a: Code, b: Code): Code => [b, a, opcode(246)],
  greater: (a: Code, b: Code): Code => [b, a, opcode(247)],
  /** Of the first two 32-bit words. */
  fromWords: simd(254),
};
