// The project's scene, as lists of numbers at the end of an export, and the methods that load them.
import type { Table } from '../../expr/tables.ts';
import { placeAgents } from '../../runtime/placing/place-agents.ts';
import { wallNumbers } from '../../runtime/placing/place-lines.ts';
import { placeObstacles } from '../../runtime/placing/place-obstacles.ts';
import { groupSize } from '../../scene/defaults.ts';
import { type Code, numeral, whole } from '../code.ts';
import type { Dialect } from '../dialect.ts';
import { functionLines, indented, type Lines } from '../lines.ts';
import type { Subject } from '../subject.ts';

/** A row is never cut, unless it has more numbers than this. */
const NUMBERS_PER_LINE = 8;

export function numbersIn(dialect: Dialect, numbers: readonly number[]): string {
  return numbers.map((value) => numeral(dialect, value).text).join(', ');
}

function linesOf(row: readonly number[]): number[][] {
  const count = Math.ceil(row.length / NUMBERS_PER_LINE);
  return Array.from({ length: count }, (_, line) => row.slice(line * NUMBERS_PER_LINE, (line + 1) * NUMBERS_PER_LINE));
}

export class SceneData {
  private readonly subject: Subject;
  private readonly circles: Table<'obstacles'>;
  /** By the words that name it: a call of each function, and its lines. */
  private readonly lists = new Map<string, { readonly call: Code; readonly lines: Lines }>();

  constructor(subject: Subject) {
    this.subject = subject;
    this.circles = placeObstacles(subject.scene);
  }

  /** The functions that have been asked for. */
  get lines(): Lines {
    return Array.from(this.lists.values(), ({ lines }) => lines);
  }

  /** Gives a call of a function that gives these numbers, as one list. */
  list(words: readonly string[], comment: string, rows: readonly (readonly number[])[]): Code {
    const { coder } = this.subject;
    const { dialect } = coder;
    const known = this.lists.get(words.join(' '));
    if (known) return known.call;
    const name = coder.takeName(...words);
    const [open, close] = dialect.brackets;
    const numbers = rows.flatMap(linesOf).map((line) => `${numbersIn(dialect, line)},`);
    const lines = functionLines(
      dialect,
      { name, access: 'static', parameters: [], result: 'ArrayLike', comment: [comment] },
      [`return ${open}`, indented(numbers, dialect.indent), dialect.statement(close)],
    );
    const call = coder.callOwn(name, 'static');
    this.lists.set(words.join(' '), { call, lines });
    return call;
  }

  /** Undefined if there are none, as for the walls. */
  obstacles(): Code | undefined {
    const { x, y, radius } = this.circles;
    const rows = Array.from(radius, (size, row) => [x[row]!, y[row]!, size]);
    return rows.length > 0 ? this.list(['scene', 'obstacles'], 'x, y and the radius for each.', rows) : undefined;
  }

  walls(): Code | undefined {
    const rows = this.subject.scene.walls.map(wallNumbers);
    const comment = 'For each wall, 1 if it is closed, the number of its points, and then their x and y.';
    return rows.length > 0 ? this.list(['scene', 'walls'], comment, rows) : undefined;
  }

  loadSceneMethod(): Lines {
    const { coder, scene } = this.subject;
    const { x, y, velocityX, velocityY } = placeAgents(scene, this.circles);
    const starts = Array.from(x, (_, row) => [x[row]!, y[row]!, velocityX[row]!, velocityY[row]!]);
    const comment = ["Adds the project's own obstacles, walls and agents."];
    return coder.method({ name: 'loadScene', access: 'public', parameters: [], comment }, () => [
      coder.runPublic('loadLevel'),
      scene.groups.map((group) => {
        const rows = starts.splice(0, groupSize(group));
        if (rows.length === 0) return undefined;
        const list = this.list([group.id, 'starts'], "x, y and the velocity's x and y for each agent.", rows);
        return coder.runPublic('addAgents', whole(`"${group.id}"`), list);
      }),
    ]);
  }
}
