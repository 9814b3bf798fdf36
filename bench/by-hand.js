// The two brains as a programmer would write them for speed: one scene, one brain, and nothing that either does not need.
import { BODY, FLOCK, RODENT } from './workloads.js';

const { maxSpeed, maxForce, dt } = BODY;
const COLUMNS = ['x', 'y', 'velocityX', 'velocityY', 'headingX', 'headingY', 'steeringX', 'steeringY'];

function copied({ tables: { agents } }) {
  return Object.fromEntries(COLUMNS.map((name) => [name, agents[name].slice()]));
}

function move({ x, y, velocityX, velocityY, headingX, headingY, steeringX, steeringY }) {
  for (let agent = 0; agent < x.length; agent++) {
    const force = steeringX[agent] * steeringX[agent] + steeringY[agent] * steeringY[agent];
    const push = force > maxForce * maxForce ? (maxForce * dt) / Math.sqrt(force) : dt;
    const across = velocityX[agent] + steeringX[agent] * push;
    const down = velocityY[agent] + steeringY[agent] * push;
    const speed = Math.sqrt(across * across + down * down);
    const inverse = 1 / speed;
    const kept = speed > maxSpeed ? maxSpeed * inverse : 1;
    velocityX[agent] = across * kept;
    velocityY[agent] = down * kept;
    x[agent] += across * kept * dt;
    y[agent] += down * kept * dt;
    if (speed < 0.01) continue;
    headingX[agent] = across * inverse;
    headingY[agent] = down * inverse;
  }
}

/** Agents are copied out in the order of their cells, which are narrow so that a line of them is one short run. */
export function flockByHand(world) {
  const state = copied(world);
  const { x, y, velocityX, velocityY, steeringX, steeringY } = state;
  const { radius, distance, separation, alignment, cohesion } = FLOCK;
  const [count, narrowing] = [x.length, 4];
  const lines = Math.ceil(world.scene.size[1] / radius) + 2;
  const columns = (lines + 2) * narrowing;
  const starts = new Int32Array((lines + 2) * columns + 1);
  const [cells, rows, found] = [0, 1, 2].map(() => new Int32Array(count + 1));
  const packed = new Float64Array(4 * count);

  function sort() {
    starts.fill(0);
    for (let agent = 0; agent < count; agent++) {
      const column = Math.max(
        narrowing,
        Math.min(columns - narrowing - 1, (x[agent] * (narrowing / radius) + 2 * narrowing) | 0),
      );
      cells[agent] = Math.max(1, Math.min(lines, (y[agent] * (1 / radius) + 2) | 0)) * columns + column;
      starts[cells[agent]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let agent = 0; agent < count; agent++) {
      const slot = --starts[cells[agent]];
      rows[slot] = agent;
      packed[4 * slot] = x[agent];
      packed[4 * slot + 1] = y[agent];
      packed[4 * slot + 2] = velocityX[agent];
      packed[4 * slot + 3] = velocityY[agent];
    }
  }

  function think() {
    for (let slot = 0; slot < count; slot++) {
      const agent = rows[slot];
      const ownX = packed[4 * slot];
      const ownY = packed[4 * slot + 1];
      let near = 0;
      for (let cell = cells[agent] - columns; cell <= cells[agent] + columns; cell += columns) {
        for (
          let other = 4 * starts[cell - narrowing], end = 4 * starts[cell + narrowing + 1];
          other < end;
          other += 4
        ) {
          const across = packed[other] - ownX;
          const down = packed[other + 1] - ownY;
          found[near] = other;
          near += +(across * across + down * down <= radius * radius);
        }
      }
      // It has found itself too, which adds only to the flow.
      let flowX = -packed[4 * slot + 2];
      let flowY = -packed[4 * slot + 3];
      let pushX = 0;
      let pushY = 0;
      let middleX = 0;
      let middleY = 0;
      for (let index = 0; index < near; index++) {
        const other = found[index];
        const across = packed[other] - ownX;
        const down = packed[other + 1] - ownY;
        const push = 1 / Math.sqrt(across * across + down * down + 1e-300) - 1 / distance;
        // Twice the larger of it and zero, with no branch.
        const doubled = push + Math.abs(push);
        pushX += across * doubled;
        pushY += down * doubled;
        flowX += packed[other + 2];
        flowY += packed[other + 3];
        middleX += across;
        middleY += down;
      }
      const share = near > 1 ? 1 / (near - 1) : 0;
      const apart = -0.5 * separation * maxSpeed;
      const along = near > 1 ? alignment : 0;
      const together = (cohesion * maxSpeed * share) / radius;
      steeringX[agent] = pushX * apart + (flowX * share - packed[4 * slot + 2]) * along + middleX * together;
      steeringY[agent] = pushY * apart + (flowY * share - packed[4 * slot + 3]) * along + middleY * together;
    }
  }

  return {
    state,
    step() {
      sort();
      think();
      move(state);
    },
  };
}

function scramble(bits) {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

const [SIGHT, CELL, BORDER] = [RODENT.sight, 32, 8];

/** For each cell, every obstacle that an agent in it could see, as x, y and the two radii added. */
function obstacleLists({ tables: { obstacles }, scene }) {
  const side = Math.ceil(scene.size[0] / CELL) + 2 * BORDER;
  const [starts, packed] = [new Int32Array(side * side + 1), []];
  for (let cell = 0; cell < side * side; cell++) {
    const [middleX, middleY] = [cell % side, Math.floor(cell / side)].map((index) => (index - BORDER + 0.5) * CELL);
    for (const [row, radius] of obstacles.radius.entries()) {
      const gaps = [obstacles.x[row] - middleX, obstacles.y[row] - middleY].map((offset) =>
        Math.max(0, Math.abs(offset) - CELL / 2),
      );
      if (Math.hypot(...gaps) <= SIGHT + radius + BODY.radius)
        packed.push(obstacles.x[row], obstacles.y[row], radius + BODY.radius);
    }
    starts[cell + 1] = packed.length;
  }
  return { side, starts, packed: Float64Array.from(packed) };
}

/** It draws the graph's random numbers, by `hash` and `hashText`. In place of swept contacts, it pushes an agent out of what it is in. */
export function rodentsByHand(world, { hash, hashText }) {
  const state = copied(world);
  const { x, y, velocityX, velocityY, headingX, headingY, steeringX, steeringY } = state;
  const { side, starts, packed } = obstacleLists(world);
  const [goalX, goalY] = world.scene.targets[0].position;
  const [keys, angles] = [
    Int32Array.from(world.tables.agents.key, (key) => hash(key, hashText('wander drift'))),
    new Float64Array(x.length),
  ];
  const [jitter, margin] = [(Math.PI / 2) * Math.sqrt(12 * dt), 2 * BODY.radius];
  let steps = 0;

  function think() {
    const salt = scramble((steps++ + 0x9e3779b9) | 0);
    for (let agent = 0; agent < x.length; agent++) {
      const ownX = x[agent];
      const ownY = y[agent];
      const aheadX = headingX[agent];
      const aheadY = headingY[agent];
      const column = Math.max(0, Math.min(side - 1, (ownX * (1 / CELL) + BORDER) | 0));
      const cell = Math.max(0, Math.min(side - 1, (ownY * (1 / CELL) + BORDER) | 0)) * side + column;
      let swerve = 0;
      for (let at = starts[cell], end = starts[cell + 1]; at < end; at += 3) {
        const across = packed[at] - ownX;
        const down = packed[at + 1] - ownY;
        const sideways = down * aheadX - across * aheadY;
        const room = packed[at + 2] + margin - Math.abs(sideways);
        if (!((room > 0) & (across * aheadX + down * aheadY >= 0))) continue;
        const distance = Math.sqrt(across * across + down * down);
        const gap = distance - packed[at + 2];
        if (gap > SIGHT) continue;
        if (gap < 0) {
          x[agent] += (across * gap) / distance;
          y[agent] += (down * gap) / distance;
        }
        const nearness = gap > 0 ? 1 - gap * (1 / SIGHT) : 1;
        swerve += (sideways > 0 ? -nearness : nearness) * nearness * (room < margin ? room * (1 / margin) : 1);
      }
      const angle = angles[agent] + ((scramble(keys[agent] ^ salt) >>> 0) * 2 ** -32 - 0.5) * jitter;
      angles[agent] = angle;
      const forward = 60 + 30 * Math.cos(angle);
      const sideward = 30 * Math.sin(angle);
      const wander = (RODENT.wander * maxSpeed) / Math.sqrt(forward * forward + sideward * sideward);
      const turn = sideward * wander + swerve * RODENT.avoid * maxSpeed;
      const seek = maxSpeed / Math.sqrt((goalX - ownX) * (goalX - ownX) + (goalY - ownY) * (goalY - ownY));
      steeringX[agent] =
        ((goalX - ownX) * seek - velocityX[agent]) * RODENT.seek + aheadX * forward * wander - aheadY * turn;
      steeringY[agent] =
        ((goalY - ownY) * seek - velocityY[agent]) * RODENT.seek + aheadY * forward * wander + aheadX * turn;
    }
  }

  return {
    state,
    step() {
      think();
      move(state);
    },
  };
}
