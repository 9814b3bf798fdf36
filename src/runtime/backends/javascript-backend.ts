import type { Program } from '../../plan/program.ts';
import type { World } from '../world.ts';
import type { Backend } from './backend.ts';
import { routineOf } from './routine.ts';

/** Runs a world's steps on its own arrays. */
export class JavaScriptBackend implements Backend {
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  think(): void {
    for (const group of this.world.groups) {
      const { think, binding, first, end, turns } = group;
      const count = this.world.listTurns(group);
      if (count === undefined) think(binding, first, end, undefined);
      else think(binding, 0, count, turns.due);
    }
  }

  move(): void {
    const { plan, contacts, level } = this.world;
    this.runForAll(plan.mover.move);
    contacts.resolve(level.scenery.tiles);
    this.settle();
  }

  settle(): void {
    this.runForAll(this.world.plan.mover.settle);
  }

  turn(): void {
    this.runForAll(this.world.plan.mover.turn);
  }

  private runForAll(program: Program): void {
    const routine = routineOf(program);
    for (const { binding, first, end } of this.world.groups) routine(binding, first, end, undefined);
  }
}
