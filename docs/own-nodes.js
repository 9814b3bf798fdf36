export default ({ defineNode, input, expr }) => [
  defineNode({
    type: 'orbit',
    title: 'Orbit',
    category: 'goal',
    summary: 'Circles a target at a set distance.',
    inputs: {
      target: input.target('Target', 'What to circle.'),
      radius: input.length('Radius', 80, 'How far from it.'),
    },
    outputs: { force: 'vector' },
    build({ target, radius }, self, state) {
      const offset = self.offsetTo(target.position);
      const inwards = offset.length().minus(radius).over(radius).times(4).clamp(-1, 1);
      const way = offset.unit().right().plus(offset.unit().times(inwards)).unit();
      state.drawRing(target.position, radius, target.exists);
      return { force: expr.when(target.exists, way.times(self.maxSpeed).minus(self.velocity), expr.zero) };
    },
  }),
];
