// The project's scene, as lists of numbers at the end of an export, and the methods that load them.

import type { Table } from '../../expr/tables.ts';
import type { BrainPlan } from '../../plan/plan.ts';
import { tileNumbers } from '../../runtime/level/laid-level.ts';
import { placeAgents } from '../../runtime/placing/place-agents.ts';
import { wallNumbers } from '../../runtime/placing/place-lines.ts';
import { placeObstacles } from '../../runtime/placing/place-obstacles.ts';
import { type FullGroup, groupSize } from '../../scene/defaults.ts';
import { type ListedAgent, OWN_KINDS, type Wall } from '../../scene/scene.ts';
import { own } from '../../values/json.ts';
import { type Code, numbersIn, whole } from '../code.ts';
import type { Value } from '../coder.ts';
import { flat, functionLines, indented, type Lines, only } from '../lines.ts';
import type { Names } from '../names.ts';
import type { Subject } from '../subject.ts';
import { MOTION } from './parameters.ts';

/** A row is never cut, unless it has more numbers than this. */
const NUMBERS_PER_LINE = 8;
/** How many of the tiles' numbers come before their runs. */
const TILE_HEADER = 5;
const DIRECTIONS = ['headingX', 'headingY', 'facingX', 'facingY'] as const;

/** How one agent starts. */
interface Start {
  /** The numbers that `addAgent` takes. */
  readonly motion: readonly number[];
  readonly directions: readonly (readonly [field: string, value: number])[];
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
    return this.wallList('scene', this.subject.scene.walls);
  }

  /** Without the doors that are open. */
  shutWalls(): Code | undefined {
    const { walls } = this.subject.scene;
    const shut = walls.filter(({ open }) => !open);
    return shut.length === walls.length ? this.walls() : this.wallList('shut', shut);
  }

  tiles(): Code | undefined {
    const { tiles } = this.subject.scene;
    if (tiles.rows.length === 0) return undefined;
    const numbers = tileNumbers(tiles);
    const comment =
      'The size of a tile, the origin, the columns and the rows. Then runs of tiles, free and solid by turns.';
    return this.list(['scene', 'tiles'], comment, [numbers.slice(0, TILE_HEADER), numbers.slice(TILE_HEADER)]);
  }

  /** It ends with `onLoaded`. */
  loadSceneMethod(onLoaded: Lines): Lines {
    const { coder, scene } = this.subject;
    const placed = placeAgents(scene, this.circles);
    const starts = Array.from(placed.x, (_, row): Start => {
      const motion = MOTION.map((name) => placed[name][row]!);
      return { motion, directions: DIRECTIONS.map((name) => [name, placed[name][row]!]) };
    });
    const comment = ["Loads the project's own level, adds its agents, and starts any spawners."];
    return coder.method({ name: 'loadScene', access: 'public', parameters: [], comment }, () => {
      const names = coder.localNames();
      return [
        coder.runPublic('loadLevel'),
        scene.groups.map((group) => this.addGroup(group, starts.splice(0, groupSize(group)), names)),
        onLoaded,
      ];
    });
  }

  private wallList(kind: string, walls: readonly Wall[]): Code | undefined {
    const comment = 'For each wall, 1 if it is closed, the number of its points, and then their x and y.';
    return walls.length > 0 ? this.list([kind, 'walls'], comment, walls.map(wallNumbers)) : undefined;
  }

  /** Agents are added one by one up to the last that has something of its own, and the rest from a list. */
  private addGroup(group: FullGroup, starts: readonly Start[], names: Names): Lines {
    const { coder, brains } = this.subject;
    const brain = brains.find(({ id }) => id === group.brain);
    const hasOwn = (agent: ListedAgent): boolean =>
      agent.facing !== undefined || (brain !== undefined && OWN_KINDS.some((kind) => agent[kind]));
    const singles = group.agents.findLastIndex(hasOwn) + 1;
    const rest = starts.slice(singles).map(({ motion }) => motion);
    const id = whole(`"${group.id}"`);
    const comment = "x, y and the velocity's x and y for each agent.";
    return [
      group.agents.slice(0, singles).map((agent, serial) => {
        const { motion, directions } = starts[serial]!;
        const name = names.take(group.id, 'agent', serial);
        const added = coder.callOwn('addAgent', 'public', id, ...motion);
        const gifts = flat([
          agent.facing !== undefined && directions.map(([field, value]) => coder.set(`${name}.${field}`, value)),
          brain && this.giveOwn(name, agent, brain),
        ]);
        return gifts.length > 0
          ? [coder.declare(name, { struct: 'Agent' }, added), gifts]
          : coder.dialect.statement(added.text);
      }),
      rest.length > 0 && coder.runPublic('addAgents', id, this.list([group.id, 'starts'], comment, rest)),
    ];
  }

  private giveOwn(name: string, { targets, paths, parameters }: ListedAgent, brain: BrainPlan): Lines {
    const { coder, scene } = this.subject;
    const give = (method: string, id: string, ...values: readonly Value[]): string =>
      coder.runPublic(method, name, whole(`"${id}"`), ...values);
    return [
      scene.targets.map(({ id }) => own(targets, id) && give('setOwnTarget', id, ...own(targets, id)!)),
      scene.paths.map(
        ({ id }) =>
          own(paths, id) &&
          give('setOwnPath', id, this.list([name, id, 'points'], 'x and y for each.', [own(paths, id)!.flat()])),
      ),
      brain.parameters.map((parameter) => {
        const parts = [own(parameters, parameter.name) ?? []].flat();
        return (
          parts.length === parameter.own.length &&
          give(`setOwn${only(parameter.isVector, 'Vector')}Parameter`, parameter.name, ...parts)
        );
      }),
    ];
  }
}
