import { type Num, num } from '../../expr/scalar.ts';
import { byComponent } from '../../expr/value.ts';
import { Vec } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const gather = defineNode({
  type: 'gather',
  title: 'Gather',
  icon: 'Funnel',
  role: 'gather',
  category: 'each',
  synonyms: ['reduce', 'total', 'average', 'mean', 'least', 'most', 'count'],
  summary:
    'Turns a value for each neighbour or obstacle into one: their sum, mean, least or most. All that gather from one set share one search.',
  formula:
    'Over the items for which `where` is yes, and zero if there are none. Vectors are least or most by their length. Each term of a sum is rounded to a multiple of 2^-30.',
  perItem: 'reduce',
  inputs: {
    take: input.choice('Take', ['sum', 'mean', 'least', 'most'], 'How they are put together.'),
    value: input.value('Value', 0, 'A number or a vector for each item.'),
    where: input.boolean('Where', true, 'Which items count.'),
  },
  outputs: { result: 'value', count: 'number' },
  build({ take, value, where }, _self, { each }) {
    if (!each) return { result: byComponent([value], () => num(0)), count: num(0) };
    // Unlike a filter, a zero for those left out lets this share the loop of every other rule.
    const total = (part: Num): Num => each.sum(() => where.pick(part, 0));
    const count = total(num(1));
    const size = value instanceof Vec ? value.length() : value;
    const rank = where.pick(take === 'most' ? size.negated() : size, Infinity);
    const gathered = (part: Num): Num => {
      if (take === 'sum') return total(part);
      return take === 'mean' ? total(part).over(count) : each.ofLeast(rank, part);
    };
    return { result: byComponent([value], gathered), count };
  },
});
