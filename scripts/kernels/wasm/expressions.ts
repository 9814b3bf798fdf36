// Compiles an expression of a kernel. An Int, a boolean and an address are each an i32.
import type { BinaryOperator, Expression, Type } from '../../../src/export/engine/tree.ts';
import {
  type Code,
  F64,
  f64,
  I32,
  i32,
  ifElse,
  select,
  toInteger,
  type ValueType,
} from '../../../src/runtime/backends/wasm/encoding.ts';
import { ARRAY_HEADER, SHIFT } from '../../../src/runtime/backends/wasm/layout.ts';
import { codeOf, type Value } from './frame.ts';
import { type PlacedStruct, structOf } from './struct-layouts.ts';

export interface Surroundings {
  readonly structs: ReadonlyMap<string, PlacedStruct>;
  named(name: string): Value;
  called(name: string, args: readonly Expression[]): Value;
}

/** Where something is kept, and what it is. */
export interface Place {
  readonly address: Value;
  readonly type: Type;
}

const OPERATIONS = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '<': 'less',
  '<=': 'atMost',
  '>': 'greater',
  '>=': 'atLeast',
  '===': 'equal',
  '!==': 'unequal',
} as const;

export function valueTypeOf(type: Type): ValueType {
  return type === 'number' ? F64 : I32;
}

/** A list of structs is an array of their addresses. */
export function shiftOf(list: Type): number {
  return list === 'Float64Array' || list === 'ArrayLike' ? SHIFT.Float64Array : SHIFT.Int32Array;
}

export function as(type: ValueType, value: Value): Code {
  return type === F64 && value.type === I32 ? f64.fromInteger(value.code) : codeOf(value);
}

const number = (code: Code): Value => ({ code, type: F64 });
const whole = (code: Code): Value => ({ code, type: I32 });
const isFree = ({ local, isLiteral }: Value): boolean => local !== undefined || isLiteral === true;

/** A literal may have a minus before it. */
export function literalOf(node: Expression, sign = 1): Value {
  if (node.kind === 'negate') return literalOf(node.of, -sign);
  const value = sign * ('value' in node ? Number(node.value) : Infinity);
  const isWhole = node.kind === 'Int' || node.kind === 'boolean';
  return { ...(isWhole ? whole(i32.constant(value)) : number(f64.constant(value))), isLiteral: true };
}

export function operated(operator: BinaryOperator, left: Value, right: Value): Value {
  if (operator === '&&') return whole(ifElse(left.code, right.code, i32.constant(0), I32));
  if (operator === '||') return whole(ifElse(left.code, i32.constant(1), right.code, I32));
  if (operator === '>>') return whole(i32.shiftRight(left.code, right.code));
  if (operator === '/') return number(f64.divide(as(F64, left), as(F64, right)));
  const type = left.type === F64 || right.type === F64 ? F64 : I32;
  const code = (type === F64 ? f64 : i32)[OPERATIONS[operator]](as(type, left), as(type, right));
  return { code, type: '+-*'.includes(operator) ? type : I32 };
}

export function loaded({ address, type }: Place): Value {
  // A struct is held by its address, and a list by that of its field, since it can move while it is held.
  if (typeof type === 'object') return address;
  return type === 'number'
    ? number(f64.load(address.code, address.offset))
    : whole(i32.load(address.code, address.offset));
}

export class ExpressionCompiler {
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  value(node: Expression): Value {
    switch (node.kind) {
      case 'number':
      case 'infinity':
      case 'Int':
      case 'boolean':
        return literalOf(node);
      case 'local':
      case 'constant':
        return this.surroundings.named(node.name);
      case 'field':
        return loaded(this.place(node));
      case 'element': {
        const place = this.place(node);
        return loaded(structOf(place.type) ? { ...place, type: 'Int' } : place);
      }
      case 'length':
        return whole(i32.load(this.array(node.of, node.list)));
      case 'call':
        return this.surroundings.called(node.name, node.args);
      case 'builtin':
        return number(f64[node.name](as(F64, this.value(node.of))));
      case 'truncate':
        return whole(toInteger(this.value(node.of).code));
      case 'stayInt':
      case 'count':
        return this.value(node.of);
      case 'widen':
      case 'forceWiden':
        return number(as(F64, this.value(node.of)));
      case 'not':
        return whole(i32.isZero(this.value(node.of).code));
      case 'negate': {
        const { code, type } = this.value(node.of);
        return { code: type === F64 ? f64.negate(code) : i32.subtract(i32.constant(0), code), type };
      }
      case 'binary':
        return operated(node.operator, this.value(node.left), this.value(node.right));
      case 'choice':
        return this.choice(node);
    }
  }

  place(node: Expression): Place {
    if (node.kind === 'field') {
      const holder = this.value(node.of);
      const { offset, type } = this.surroundings.structs
        .get(node.struct)!
        .fields.find(({ name }) => name === node.name)!;
      return { address: { ...holder, offset: (holder.offset ?? 0) + offset }, type };
    }
    if (node.kind !== 'element') throw new TypeError(`A ${node.kind} has no place in memory.`);
    const { list } = node;
    const within = i32.shiftLeft(this.value(node.index).code, i32.constant(shiftOf(list)));
    const address = { ...whole(i32.add(this.array(node.of, list), within)), offset: ARRAY_HEADER };
    if (typeof list === 'object' && 'listOf' in list) return { address, type: { struct: list.listOf } };
    return { address, type: list === 'Int32Array' ? 'Int' : 'number' };
  }

  private array(node: Expression, list: Type): Code {
    const { code, offset } = this.value(node);
    return typeof list === 'object' ? i32.load(code, offset) : code;
  }

  private choice({ condition, arms }: Extract<Expression, { kind: 'choice' }>): Value {
    const test = this.value(condition).code;
    const [first, second] = [this.value(arms[0]), this.value(arms[1])];
    const { type } = first;
    if (isFree(first) && isFree(second)) return { code: select(first.code, second.code, test), type };
    return { code: ifElse(test, first.code, second.code, type), type };
  }
}
