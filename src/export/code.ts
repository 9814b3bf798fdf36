// Expressions, with no more brackets than their meaning needs. They are never dropped where that could change a bit.
import type { Dialect } from './dialect.ts';
import type { BinaryOperator, Conversion } from './engine/tree.ts';

/** How tightly an expression holds together. */
export const Tightness = { choice: 0, logic: 1, loose: 2, test: 3, sum: 4, product: 5, sign: 6, whole: 7 } as const;

export interface Code {
  readonly text: string;
  readonly tightness: number;
  /** Of a negation: what it negates. */
  readonly opposite?: Code;
  /** Of a binary operation: which. */
  readonly operator?: BinaryOperator;
}

const ARITHMETIC: Partial<Record<BinaryOperator, number>> = {
  '+': Tightness.sum,
  '-': Tightness.sum,
  '*': Tightness.product,
  '/': Tightness.product,
};

export function whole(text: string): Code {
  return { text, tightness: Tightness.whole };
}

export function held({ text, tightness }: Code, least: number): string {
  return tightness < least ? `(${text})` : text;
}

export function called(callee: string, args: readonly Code[]): Code {
  return whole(`${callee}(${args.map(({ text }) => text).join(', ')})`);
}

export function negated(value: Code): Code {
  return { text: `-${held(value, Tightness.whole)}`, tightness: Tightness.sign };
}

export function numeral({ number }: Dialect, value: number): Code {
  return value < 0 ? negated(whole(number(-value))) : whole(number(value + 0));
}

export function negation({ operators }: Dialect, condition: Code): Code {
  const text = (operators['!'] ?? '!') + held(condition, Tightness.whole);
  return condition.opposite ?? { text, tightness: Tightness.loose, opposite: condition };
}

/** Compilers warn of a shift among other operators, and of `&&` mixed with `||`, so those get brackets too. */
export function binary({ operators }: Dialect, left: Code, operator: BinaryOperator, right: Code): Code {
  const joined = (leftLeast: number, rightLeast: number, tightness: number): Code => ({
    text: `${held(left, leftLeast)} ${operators[operator] ?? operator} ${held(right, rightLeast)}`,
    tightness,
    operator,
  });
  if (operator === '>>') return joined(Tightness.sign, Tightness.sign, Tightness.loose);
  if (operator === '&&' || operator === '||')
    return joined(left.operator === operator ? Tightness.logic : Tightness.loose, Tightness.loose, Tightness.logic);
  const tightness = ARITHMETIC[operator] ?? Tightness.test;
  return joined(tightness, tightness + 1, tightness);
}

export function chosen(dialect: Dialect, condition: Code, whenTrue: Code, whenFalse: Code): Code {
  const part = (code: Code): string => held(code, Tightness.logic);
  return { text: dialect.choice(part(condition), part(whenTrue), part(whenFalse)), tightness: Tightness.choice };
}

export function converted({ conversions }: Dialect, conversion: Conversion, value: Code): Code {
  return conversions[conversion]?.(value) ?? value;
}

export function numbersIn(dialect: Dialect, numbers: readonly number[]): string {
  return numbers.map((value) => numeral(dialect, value).text).join(', ');
}
