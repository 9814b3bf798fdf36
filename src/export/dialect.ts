// What differs between languages in the printing of a program.

export type ItemClass = 'Agent' | 'Obstacle' | 'Wall' | 'Waypoint';

export interface Dialect {
  /** Each takes a name in camel case. */
  variable(name: string): string;
  /** A field or a method of the brain's own class, as its own code writes it. */
  field(name: string): string;
  method(name: string): string;
  /** A method of another object, such as a grid. */
  otherMethod(name: string): string;
  /** A function that needs no brain. */
  helper(name: string): string;
  /** Every number is a double, and reads back with the same bits. It is not negative. */
  number(value: number): string;
  list(numbers: readonly number[]): string;
  /** An item that is sure to be there. */
  element(list: string, index: string | number): string;
  isNaN(value: string): string;
  readonly sqrt: string;
  readonly floor: string;
  readonly equals: string;
  readonly and: string;
  readonly or: string;
  readonly not: string;
  choice(condition: string, whenTrue: string, whenFalse: string): string;
  declare(name: string, value: string, type: 'number' | 'boolean', changes: boolean): string;
  statement(code: string): string;
  comment(text: string): string;
  openIf(condition: string): string;
  readonly otherwise: string;
  openFor(item: ItemClass, name: string, list: string): string;
  readonly openForever: string;
  /** Undefined where the indentation ends a block. */
  readonly close?: string;
  readonly indent: string;
}

/** What the languages with braces have in common. */
export const braces = {
  variable: (name) => name,
  element: (list, index) => `${list}[${index}]`,
  equals: '==',
  and: '&&',
  or: '||',
  not: '!',
  choice: (condition, whenTrue, whenFalse) => `${condition} ? ${whenTrue} : ${whenFalse}`,
  statement: (code) => `${code};`,
  comment: (text) => `// ${text}`,
  openIf: (condition) => `if (${condition}) {`,
  otherwise: '} else {',
  openForever: 'while (true) {',
  close: '}',
} satisfies Partial<Dialect>;

/** With a point or an exponent, so that it is never taken for a whole number. */
export function decimal(value: number): string {
  return /^\d+$/.test(String(value)) ? `${value}.0` : String(value);
}

export function signed({ number }: Dialect, value: number): string {
  return value < 0 ? `-${number(-value)}` : number(value + 0);
}

export function indented(lines: readonly string[], by: string): string[] {
  return lines.map((line) => (line === '' ? line : by + line));
}

/** The lines of a template's slot. The first has its indentation from the template. */
export function block(lines: readonly string[], by: string): string {
  return indented(lines, by).join('\n').trimStart();
}

/** A slot with nothing in it leaves a line of spaces, which is dropped, and blank lines are never doubled. */
export function tidiedCode(text: string): string {
  return text
    .replace(/^[ \t]+\n/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/\n\n([ \t]*\};?\n)/g, '\n$1');
}
