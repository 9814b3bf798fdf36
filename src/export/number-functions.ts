// The functions of numbers alone that an export calls.
import { LARGEST_VALUE, SUM_ROUNDER } from '../kernels/arithmetic.ts';
import type { Helper, PrintContext } from './brain/expressions.ts';
import { printSubroutine } from './brain/print-program.ts';
import { type Dialect, signed } from './dialect.ts';

export interface NumberFunction {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly lines: readonly string[];
  readonly comment?: string;
}

function operators(dialect: Dialect): (NumberFunction & { name: Helper })[] {
  const { choice, equals, statement } = dialect;
  const [zero = '', largest = '', rounder] = [0, LARGEST_VALUE, SUM_ROUNDER].map((value) => signed(dialect, value));
  const giving = (result: string): string[] => [statement(`return ${result}`)];
  const kept = choice(`a < -${largest}`, `-${largest}`, `(${choice(`a > ${largest}`, largest, 'a')})`);
  return [
    { name: 'divide', parameters: ['a', 'b'], lines: giving(choice(`b ${equals} ${zero}`, zero, 'a / b')) },
    { name: 'absolute', parameters: ['a'], lines: giving(choice(`a > ${zero}`, 'a', `${zero} - a`)) },
    { name: 'lesser', parameters: ['a', 'b'], lines: giving(choice('a < b', 'a', 'b')) },
    { name: 'greater', parameters: ['a', 'b'], lines: giving(choice('a > b', 'a', 'b')) },
    { name: 'finite', parameters: ['a'], lines: giving(choice(dialect.isNaN('a'), zero, `(${kept})`)) },
    {
      name: 'summable',
      parameters: ['a'],
      lines: giving(`a + ${rounder} - ${rounder}`),
      comment: 'Rounds to a multiple of 2^-30, so that a sum is the same in any order.',
    },
  ];
}

/** Those that the code printed so far has called. */
export function numberFunctions(around: PrintContext): NumberFunction[] {
  const { dialect, helpers, subroutines } = around;
  const long = [...subroutines].map((subroutine) => ({ ...subroutine, lines: printSubroutine(subroutine, around) }));
  const short = operators(dialect).filter(({ name }) => helpers.has(name));
  return [...short, ...long].map((one) => ({ ...one, name: dialect.helper(one.name) }));
}

/** Each with its comment, under the heading that the language gives it. */
export function functionsText(
  functions: readonly NumberFunction[],
  { comment, indent, close }: Dialect,
  heading: (name: string, parameters: readonly string[]) => string,
): string[] {
  return functions.flatMap((one) => [
    ...(one.comment ? [comment(one.comment)] : []),
    heading(one.name, one.parameters),
    ...one.lines.map((line) => indent + line),
    ...(close ? [close] : []),
    '',
  ]);
}
