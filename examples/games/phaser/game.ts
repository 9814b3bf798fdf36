// The library runs the whole saved project: both brains, the mover and the contacts.
import Phaser from 'phaser';
import { createSimulation, type Handle, parseProject, type Simulation } from 'scurry-steering';
import projectUrl from '../piper.json?url';

const HOLE = { x: 880, y: 270, radius: 34 };

class Piper extends Phaser.Scene {
  private simulation!: Simulation;
  private readonly sprites = new Map<Handle, Phaser.GameObjects.Container>();
  private readonly score = { home: 0, caught: 0 };

  preload(): void {
    this.load.text('project', projectUrl);
  }

  create(): void {
    const simulation = createSimulation(parseProject(this.cache.text.get('project')).project);
    this.simulation = simulation;
    this.add.circle(HOLE.x, HOLE.y, HOLE.radius, 0x3a332e);
    for (const { position, radius } of simulation.obstacles()) this.add.circle(...position, radius, 0xcdd3c6);
    const cheese = this.add.triangle(160, 270, 0, 18, 26, 18, 20, 0, 0xf2c230).setDepth(1);

    this.input.on('pointermove', ({ x, y }: Phaser.Input.Pointer) => {
      cheese.setPosition(x, y);
      simulation.moveTarget('cheese', [x, y]);
    });
    this.input.on('pointerdown', () => simulation.add('mice', [20, 270], [120, 0]));
    const [cat] = simulation.handles('cats');
    simulation.onContact(({ agent, other }) => {
      if (other === cat) this.takeOut(agent, 'caught');
    });
  }

  override update(_time: number, milliseconds: number): void {
    const { simulation, score } = this;
    simulation.advance(milliseconds / 1000);
    this.draw('cats', 14, 0xd9822b);
    this.draw('mice', 7, 0x80766e);
    const [mice, { x, y }] = [simulation.handles('mice'), simulation.arrays('mice')];
    for (const [index, mouse] of mice.entries())
      if (Math.hypot(x[index]! - HOLE.x, y[index]! - HOLE.y) < HOLE.radius) this.takeOut(mouse, 'home');
    document.querySelector('output')!.value = `${score.home} home, ${score.caught} caught, ${mice.length} to go`;
  }

  private draw(group: string, size: number, color: number): void {
    const { drawX, drawY, facingX, facingY } = this.simulation.arrays(group);
    for (const [index, handle] of this.simulation.handles(group).entries()) {
      const sprite = this.sprites.get(handle) ?? this.addSprite(handle, size, color);
      sprite.setPosition(drawX[index], drawY[index]).setRotation(Math.atan2(facingY[index]!, facingX[index]!));
      sprite.setScale(group === 'mice' && this.simulation.signal(handle, 'scared') ? 1.3 : 1);
    }
  }

  private addSprite(handle: Handle, size: number, color: number): Phaser.GameObjects.Container {
    const tail = this.add.rectangle(-2 * size, 0, 2 * size, size / 5, color);
    const ears = [-1, 1].map((side) => this.add.circle(size * 0.6, side * size * 0.8, size * 0.45, 0xe8a9a9));
    const sprite = this.add.container(0, 0, [tail, ...ears, this.add.ellipse(0, 0, 2.8 * size, 1.7 * size, color)]);
    this.sprites.set(handle, sprite);
    return sprite;
  }

  private takeOut(mouse: Handle, fate: 'home' | 'caught'): void {
    this.simulation.remove(mouse);
    this.sprites.get(mouse)?.destroy();
    this.sprites.delete(mouse);
    this.score[fate]++;
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  parent: 'stage',
  width: 960,
  height: 540,
  transparent: true,
  audio: { noAudio: true },
  scene: Piper,
});
