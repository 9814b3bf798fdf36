import { Bool, num } from '../../expr/scalar.ts';
import type { Value } from '../../expr/value.ts';
import { Vec, zero } from '../../expr/vector.ts';
import type { InputTypes, NodeDefinition, PortType, WrittenInputs } from '../define-node.ts';
import { definitionCache } from '../definition-cache.ts';
import { input, inputOf } from '../input.ts';
import { FUNCTIONS } from './functions.ts';
import { FormulaError, LONGEST_FORMULA } from './parse.ts';
import { namesIn, translate } from './translate.ts';

export const FIRST_FORMULA = 'a + b';
const adapted = definitionCache();

function textOf({ formula: text }: WrittenInputs): string {
  return typeof text === 'string' ? text : FIRST_FORMULA;
}

/** Translates it with stand-ins of the right types, to learn its own type or what is wrong with it. */
function rehearse(written: WrittenInputs, types: InputTypes): PortType | FormulaError {
  const standIns = [...types].map(([name, type]): [string, Value] => [name, type === 'vector' ? zero : num(0)]);
  try {
    const result = translate(textOf(written), new Map(standIns));
    return result instanceof Vec ? 'vector' : result instanceof Bool ? 'boolean' : 'number';
  } catch (failure) {
    if (failure instanceof FormulaError) return failure;
    throw failure;
  }
}

function withSockets(text: string): NodeDefinition {
  const sockets = namesIn(text.slice(0, LONGEST_FORMULA)).map((name) => [
    name,
    input.value(name, 0, 'A number or a vector.'),
  ]);
  return { ...formula, inputs: { ...formula.inputs, ...Object.fromEntries(sockets) } };
}

export const formula: NodeDefinition = {
  type: 'formula',
  title: 'Formula',
  icon: 'SquareFunction',
  role: 'formula',
  category: 'maths',
  synonyms: ['expression', 'equation', 'math', 'script'],
  summary: 'Maths that you type, such as speed / max(distance, 1). Each name in it becomes a socket.',
  formula: `It has \`+ - * / %\`, \`< > <= >= == !=\`, \`&& || !\`, \`a ? b : c\`, \`.x\`, \`.y\`, \`pi\`, and ${[...FUNCTIONS.keys()].map((name) => `\`${name}\``).join(', ')}. Angles are in degrees. What has no answer, such as the root of a negative number, is zero.`,
  perItem: 'pointwise',
  inputs: { formula: inputOf('formula')('Formula', `Up to ${LONGEST_FORMULA} characters.`) },
  outputs: { result: 'value' },
  build: ({ formula: text, ...values }) => ({
    result: translate(String(text), new Map(Object.entries(values as Record<string, Value>))),
  }),
  adapt(written) {
    const text = textOf(written);
    return adapted(text, () => withSockets(text));
  },
  infer(types, written) {
    const type = rehearse(written, types);
    // A broken one fits anywhere, so that the next node is not blamed too.
    return type instanceof FormulaError ? undefined : type;
  },
  check(written, types) {
    const type = rehearse(written, types);
    return type instanceof FormulaError ? { input: 'formula', severity: 'error', cause: type.message } : undefined;
  },
};
