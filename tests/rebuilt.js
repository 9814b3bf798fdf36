// Seek, Alignment and Cohesion, rebuilt from parts. The tests and the benchmark share them.
const from = (source) => ({ from: source });
const part = (id, type, inputs = {}) => ({ id, type, inputs });

const weighted = (output) => [
  part('each', 'each-neighbour'),
  part('weighted', 'multiply', { a: from(`each.${output}`), b: from('each.influence') }),
  part('flow', 'gather', { value: from('weighted.result') }),
  part('total', 'gather', { value: from('each.influence') }),
  part('mean', 'divide', { a: from('flow.result'), b: from('total.result') }),
];

const PARTS = {
  seek: [
    part('distance', 'distance', { target: [400, 300] }),
    part('desired', 'multiply', { a: from('distance.direction'), b: from('body.maxSpeed') }),
    part('last', 'subtract', { a: from('desired.result'), b: from('self.velocity') }),
  ],
  alignment: [
    ...weighted('velocity'),
    part('change', 'subtract', { a: from('mean.result'), b: from('self.velocity') }),
    part('any', 'compare', { a: from('total.result'), is: 'above' }),
    part('last', 'switch', { condition: from('any.result'), yes: from('change.result') }),
  ],
  cohesion: [
    ...weighted('offset'),
    part('last', 'formula', { formula: 'middle / 50 * V', middle: from('mean.result'), V: from('body.maxSpeed') }),
  ],
};

export const REBUILT = Object.keys(PARTS);

/** The same scene twice: with the built-in behaviour, and with its parts. */
export function builtAndRebuilt(type, count) {
  const side = 22 * Math.sqrt(count);
  const groups = [{ id: 'us', brain: 'main', influence: 2, scatter: { count, speed: 80 } }];
  const projectOf = (nodes, force) => ({
    format: 'scurry',
    version: 1,
    brains: [{ id: 'main', nodes: [...nodes, part('mover', 'output', { force: from(force) })] }],
    scene: { size: [side, side], edges: 'wrap', groups },
  });
  return [
    projectOf([part('last', type, type === 'seek' ? { target: [400, 300] } : {})], 'last.force'),
    projectOf([part('self', 'self'), part('body', 'body'), ...PARTS[type]], 'last.result'),
  ];
}
