// No library and no eval. The scene's file is from: scurry export ../../raid.json --whole --to ts --out .
import raid from '../../raid.json';
import { type Agent, EventType, State, TheRatRaidScene } from './the-rat-raid-scene.ts';

const LONGEST_FRAME = 0.25;
const ZOOM = 1.5;
const TRAPS_TO_SET = 5;
const { size: TILE, rows: TILES } = raid.scene.tiles;

const canvas = document.querySelector('canvas')!;
const pen = canvas.getContext('2d')!;
const scene = new TheRatRaidScene();
scene.loadScene();
const membersOf = (id: string): Agent[] => scene.groups.find((group) => group.id === id)!.members;
const isRat = ({ group }: Agent): boolean => scene.groups[group]!.id === 'rats';
const score = { stolen: 0, caught: 0, traps: TRAPS_TO_SET };

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const [x, y] = [offsetX / ZOOM, offsetY / ZOOM];
  if (score.traps === 0 || TILES[Math.floor(y / TILE)]?.[Math.floor(x / TILE)] !== '.') return;
  score.traps--;
  scene.addAgent('traps', x, y);
});

function step(): void {
  scene.step();
  for (const { type, agent } of scene.events) {
    if (type === EventType.Left) score.stolen++;
    if (type === EventType.Caught && isRat(agent)) score.caught++;
  }
}

function disc(x: number, y: number, radius: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function box(x: number, y: number, width: number, height: number, color: string): void {
  pen.fillStyle = color;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

function creature(agent: Agent, size: number, color: string): void {
  const { x, y, facingX, facingY } = agent;
  pen.save();
  pen.transform(facingX * size, facingY * size, -facingY * size, facingX * size, x, y);
  for (const side of [-0.8, 0.8]) disc(0.7, side, 0.45, '#e8a9a9');
  disc(0, 0, 1, color);
  disc(0.9, 0, 0.65, color);
  box(-1.5, 0, 3, 0.2, color);
  if (scene.stateOf(agent) === State.Carry) disc(1.9, 0, 0.7, '#f2b92b');
  pen.restore();
}

function draw(): void {
  pen.reset();
  pen.scale(ZOOM, ZOOM);
  for (const [row, line] of TILES.entries())
    for (const { index } of line.matchAll(/#/g)) box((index + 0.5) * TILE, (row + 0.5) * TILE, TILE, TILE, '#6f756b');
  for (const { x, y } of membersOf('holes')) disc(x, y, 12, '#3a332e');
  for (const { x, y } of membersOf('food')) disc(x, y, 5, '#f2b92b');
  for (const { x, y } of membersOf('traps')) {
    box(x, y, 20, 12, '#b9773b');
    box(x, y, 2, 12, '#e8eaee');
  }
  for (const rat of membersOf('rats')) creature(rat, 4, '#7d8aa3');
  for (const cat of membersOf('cat')) creature(cat, 8, '#d9822b');
  const { stolen, caught, traps } = score;
  document.querySelector('output')!.value = `${stolen} stolen, ${caught} caught. Traps to set: ${traps}`;
}

let clock = 0;
function frame(milliseconds: number): void {
  const now = milliseconds / 1000;
  for (clock = Math.max(clock, now - LONGEST_FRAME); clock < now; clock += TheRatRaidScene.STEP) step();
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
