// Steering only: Matter.js owns the bodies and their collisions, and the brains say which way to push.
import Matter from 'matter-js';
import { createSimulation, type Handle, parseProject } from 'scurry-steering';
import projectText from '../piper.json?raw';

const { Bodies, Body, Composite, Engine, Events, Render, Runner } = Matter;
const HOLE = { x: 880, y: 270, radius: 34 };
/** Matter's velocities are per sixtieth of a second, and its forces per square millisecond. */
const VELOCITY_UNIT = 60;
const FORCE_UNIT = 1e6;

const canvas = document.querySelector('canvas')!;
const simulation = createSimulation(parseProject(projectText).project);
const engine = Engine.create({ gravity: { x: 0, y: 0 } });
const bodies = new Map<Handle, Matter.Body>();
let miceHome = 0;

function addBodies(group: string, radius: number, fillStyle: string): void {
  for (const handle of simulation.handles(group)) {
    const body = Bodies.circle(...simulation.agent(handle).position, radius, {
      frictionAir: 0.02,
      render: { fillStyle },
    });
    // The project's agents have a mass of 1.
    Body.setMass(body, 1);
    bodies.set(handle, body);
    Composite.add(engine.world, body);
  }
}

const fixed = (fillStyle: string, isSensor = false): Matter.IChamferableBodyDefinition => ({
  isStatic: true,
  isSensor,
  render: { fillStyle },
});
const cheese = Bodies.polygon(160, 270, 3, 13, fixed('#f2c230', true));
const crate = { frictionAir: 0.1, density: 0.002, render: { fillStyle: '#c9a26b' } };
Composite.add(engine.world, [
  Bodies.circle(HOLE.x, HOLE.y, HOLE.radius, fixed('#3a332e', true)),
  ...simulation.obstacles().map(({ position, radius }) => Bodies.circle(...position, radius, fixed('#cdd3c6'))),
  ...[-50, 590].map((y) => Bodies.rectangle(480, y, 1160, 100, fixed('none'))),
  ...[-50, 1010].map((x) => Bodies.rectangle(x, 270, 100, 540, fixed('none'))),
  ...[198, 234, 270, 306, 342].map((y) => Bodies.rectangle(790, y, 32, 32, crate)),
  cheese,
]);
addBodies('mice', 7, '#80766e');
addBodies('cats', 14, '#d9822b');

canvas.addEventListener('pointermove', ({ offsetX: x, offsetY: y }) => {
  Body.setPosition(cheese, { x, y });
  simulation.moveTarget('cheese', [x, y]);
});

Events.on(engine, 'beforeUpdate', () => {
  for (const [handle, body] of bodies) {
    const { x, y } = Body.getVelocity(body);
    simulation.teleport(handle, [body.position.x, body.position.y], [x * VELOCITY_UNIT, y * VELOCITY_UNIT]);
  }
  simulation.steer(engine.timing.lastDelta / 1000);
  for (const group of ['mice', 'cats']) {
    const { forceX, forceY } = simulation.arrays(group);
    for (const [index, handle] of simulation.handles(group).entries()) {
      const body = bodies.get(handle)!;
      Body.applyForce(body, body.position, { x: forceX[index]! / FORCE_UNIT, y: forceY[index]! / FORCE_UNIT });
    }
  }
});

Events.on(engine, 'afterUpdate', () => {
  for (const mouse of simulation.handles('mice')) {
    const body = bodies.get(mouse)!;
    if (Math.hypot(body.position.x - HOLE.x, body.position.y - HOLE.y) > HOLE.radius) continue;
    Composite.remove(engine.world, body);
    bodies.delete(mouse);
    simulation.remove(mouse);
    miceHome++;
  }
  document.querySelector('output')!.value = `${miceHome} home, ${simulation.handles('mice').length} to go`;
});

Render.run(
  Render.create({ canvas, engine, options: { width: 960, height: 540, wireframes: false, background: '#fbfaf6' } }),
);
Runner.run(Runner.create(), engine);
