import { when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

/** The distance to what is not there. Infinity would turn into NaN at the first multiplication by zero. */
export const OUT_OF_REACH = 1e9;

export const targetParts = defineNode({
  type: 'target-parts',
  title: 'Target parts',
  icon: 'Locate',
  category: 'sense',
  synonyms: ['split target', 'break target', 'exists'],
  summary: 'Takes a target apart, to do maths on it.',
  formula: 'The vectors are zero when there is no target.',
  inputs: {
    target: input.target('Target', 'Wire a Target or a Nearest here.'),
  },
  outputs: { position: 'vector', velocity: 'vector', heading: 'vector', exists: 'boolean' },
  build: ({ target: { exists, position, velocity, heading } }) => ({
    exists,
    position: when(exists, position, zero),
    velocity: when(exists, velocity, zero),
    heading: when(exists, heading, zero),
  }),
});

export const distance = defineNode({
  type: 'distance',
  title: 'Distance',
  icon: 'Ruler',
  category: 'sense',
  synonyms: ['how far', 'range', 'offset', 'direction to'],
  summary:
    'How far away a target is, and which way. A target that is not there is a billion away, so that it never counts as near.',
  formula: '`d`, `r` and `unit(r)`, the shortest way round where the edges wrap.',
  inputs: {
    target: input.target('Target', 'Wire a Target or a Nearest here.'),
  },
  outputs: { distance: 'number', offset: 'vector', direction: 'vector' },
  build({ target }, self) {
    const offset = when(target.exists, self.offsetTo(target.position), zero);
    return { distance: target.exists.pick(offset.length(), OUT_OF_REACH), offset, direction: offset.unit() };
  },
});
