// The two brains in Yuka, from the same starting state. Its plane is x and z, and its grid is centred on the origin.
import * as yuka from 'yuka';
import { BODY, FLOCK, RODENT } from './workloads.js';

function weighted(behaviour, weight) {
  return Object.assign(behaviour, { weight });
}

function populated({ tables: { agents }, scene }, equip) {
  const manager = new yuka.EntityManager();
  const half = scene.size[0] / 2;
  for (const row of agents.x.keys()) {
    const vehicle = Object.assign(new yuka.Vehicle(), {
      maxSpeed: BODY.maxSpeed,
      maxForce: BODY.maxForce,
      boundingRadius: BODY.radius,
    });
    vehicle.position.set(agents.x[row] - half, 0, agents.y[row] - half);
    vehicle.velocity.set(agents.velocityX[row], 0, agents.velocityY[row]);
    for (const behaviour of equip(vehicle)) vehicle.steering.add(behaviour);
    manager.add(vehicle);
  }
  return {
    manager,
    step: () => manager.update(BODY.dt),
    get state() {
      return {
        x: manager.entities.map(({ position }) => position.x + half),
        y: manager.entities.map(({ position }) => position.z + half),
      };
    },
  };
}

export function flockInYuka(world, cells) {
  const side = populated(world, (vehicle) => {
    Object.assign(vehicle, { updateNeighborhood: true, neighborhoodRadius: FLOCK.radius });
    return [
      weighted(new yuka.SeparationBehavior(), FLOCK.separation),
      weighted(new yuka.AlignmentBehavior(), FLOCK.alignment),
      weighted(new yuka.CohesionBehavior(), FLOCK.cohesion),
    ];
  });
  const [width] = world.scene.size;
  side.manager.spatialIndex = new yuka.CellSpacePartitioning(width, 1, width, cells, 1, cells);
  return side;
}

/** Its avoidance goes through a list, and has no use for the grid. */
export function rodentsInYuka(world) {
  const { obstacles } = world.tables;
  const half = world.scene.size[0] / 2;
  const rocks = Array.from(obstacles.radius, (boundingRadius, row) => {
    const rock = Object.assign(new yuka.GameEntity(), { boundingRadius });
    rock.position.set(obstacles.x[row] - half, 0, obstacles.y[row] - half);
    return rock;
  });
  const goal = new yuka.Vector3(half, 0, 0);
  return populated(world, () => [
    weighted(Object.assign(new yuka.ObstacleAvoidanceBehavior(rocks), { dBoxMinLength: 45 }), RODENT.avoid),
    weighted(new yuka.SeekBehavior(goal), RODENT.seek),
    weighted(new yuka.WanderBehavior(30, 60, 90), RODENT.wander),
  ]);
}
