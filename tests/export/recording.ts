import { worldOf } from '../support.ts';

export const STEPS = 600;

/** A player who does something new every second and a half. */
const PLAYER = [
  [1, 0],
  [0, 1],
  [-1, -1],
  [0, 0],
  [1, -1],
  [-1, 0],
  [0, 1],
].map((keys, turn) => ({ step: turn * 90, keys }));

function replayFor({ scene }) {
  const [width, height] = scene.size ?? [960, 540];
  return PLAYER.map(({ step, keys: [x, y] }) => {
    const place = [width * (0.5 + x / 3), height * (0.5 + y / 3)];
    return { step, keys: [x, y], click: place, pointer: place };
  });
}

/**
 * Runs the library with contacts off. For each step, `fed` has the keys, the targets and the agents that have other
 * brains, and `expected` the positions that this brain's agents move to.
 */
export function record(project, brainId) {
  const world = worldOf(project, { replay: replayFor(project) });
  world.contacts.resolve = () => {};
  const { agents, scene, targets } = world.tables;
  const rows = [...agents.x.keys()];
  const isDriven = (row) => world.groups[agents.group[row]].brain.id === brainId;
  const [fed, expected] = [[], []];
  for (let step = 0; step < STEPS; step++) {
    world.prepare();
    fed.push(scene.keysX[0], scene.keysY[0]);
    for (const row of targets.x.keys()) fed.push(targets.x[row], targets.y[row]);
    for (const row of rows)
      if (!isDriven(row)) fed.push(agents.x[row], agents.y[row], agents.velocityX[row], agents.velocityY[row]);
    world.step();
    for (const row of rows) if (isDriven(row)) expected.push(agents.x[row], agents.y[row]);
  }
  return { fed: Float64Array.from(fed), expected: Float64Array.from(expected) };
}
