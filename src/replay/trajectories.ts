import type { World } from '../runtime/world.ts';
import type { Run } from './trail-recorder.ts';

const CSV_ROWS_PER_PIECE = 1000;

/** A group's id starts with a letter and holds no comma or quote, so it is always plain text to a spreadsheet. */
function* csvRows({ groupRows, tables: { agents }, time }: World): Generator<string> {
  const columns = [agents.x, agents.y, agents.velocityX, agents.velocityY, agents.contacts];
  for (const { id, first, end } of groupRows) {
    for (let row = first; row < end; row++)
      yield `${time},${id},${agents.serial[row]},${columns.map((column) => column[row])}\n`;
  }
}

/** CSV in pieces, from where the run stands up to a step. */
export function* trajectories(run: Run, lastStep: number): Generator<string> {
  let piece = ['time,group,agent,x,y,vx,vy,contacts\n'];
  for (let step = run.world.steps; step <= lastStep; step++) {
    if (step > run.world.steps) run.step();
    for (const row of csvRows(run.world)) {
      if (piece.push(row) < CSV_ROWS_PER_PIECE) continue;
      yield piece.join('');
      piece = [];
    }
  }
  yield piece.join('');
}
