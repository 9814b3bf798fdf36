// No library and no eval. mouse-brain.ts is from: scurry export ../piper.json --brain mouse --to ts --out .
import { type Agent, MouseBrain } from './mouse-brain.ts';

const LONGEST_FRAME = 0.25;
const HOLE = { x: 880, y: 270, radius: 34 };

const canvas = document.querySelector('canvas')!;
const pen = canvas.getContext('2d')!;
const brain = new MouseBrain();
brain.loadScene();
const [mice = [], cats = []] = brain.groups.map(({ members }) => members);
const miceAtStart = mice.length;

canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => brain.setTarget('cheese', offsetX, offsetY));

function step(): void {
  // This brain only senses the cat, so the game walks it round.
  const [cos, sin] = [Math.cos(brain.time / 2), Math.sin(brain.time / 2)];
  for (const cat of cats) brain.place(cat, 560 + 60 * cos, 270 + 180 * sin, -30 * sin, 90 * cos);
  brain.step();
  const arrived = mice.filter(({ x, y }) => Math.hypot(x - HOLE.x, y - HOLE.y) < HOLE.radius);
  for (const mouse of arrived) brain.removeAgent(mouse);
}

function disc({ x, y }: { x: number; y: number }, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function creature({ x, y, facingX, facingY }: Agent, size: number, color: string): void {
  pen.setTransform(facingX * size, facingY * size, -facingY * size, facingX * size, x, y);
  for (const side of [-0.8, 0.8]) disc({ x: 0.7, y: side }, 0.45, '#e8a9a9');
  disc({ x: 0, y: 0 }, 1, color);
  disc({ x: 0.9, y: 0 }, 0.65, color);
  pen.fillRect(-3, -0.1, 3, 0.2);
  pen.resetTransform();
}

function draw(): void {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  disc(HOLE, HOLE.radius, '#3a332e');
  for (const obstacle of brain.obstacles) disc(obstacle, obstacle.radius, '#cdd3c6');
  for (const cat of cats) creature(cat, 14, '#d9822b');
  for (const mouse of mice) creature(mouse, 7, brain.readSignal(mouse, 'scared') ? '#c5482a' : '#80766e');
  for (const cheese of brain.targets) disc(cheese, 9, '#f2c230');
  document.querySelector('output')!.value = `${miceAtStart - mice.length} home, ${mice.length} to go`;
}

let clock = 0;
function frame(milliseconds: number): void {
  const now = milliseconds / 1000;
  for (clock = Math.max(clock, now - LONGEST_FRAME); clock < now; clock += MouseBrain.STEP) step();
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
