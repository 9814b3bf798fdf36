// TypeScript, and JavaScript, which is the same text without what stands between « and ».
import { LONGEST_WRAPPED_PIECE, MOST_PIECES_PER_LEG } from '../../kernels/lines/walls.ts';
import type { Blueprint } from '../blueprint.ts';
import * as parts from '../common-parts.ts';
import { block, braces, type Dialect, signed } from '../dialect.ts';
import { functionsText } from '../number-functions.ts';
import { numbersIn } from '../shell/scene-data.ts';

const { only } = parts;
const BRACKETS = ['[', ']'] as const;

export const dialect: Dialect = {
  ...braces,
  field: (name) => `this.${name}`,
  method: (name) => `this.${name}`,
  otherMethod: (name) => name,
  helper: (name) => name,
  number: String,
  list: (numbers) => `[${numbers.join(', ')}]`,
  isNaN: (value) => `Number.isNaN(${value})`,
  sqrt: 'Math.sqrt',
  floor: 'Math.floor',
  equals: '===',
  declare: (name, value, _type, changes) => `${changes ? 'let' : 'const'} ${name} = ${value};`,
  openFor: (_item, name, list) => `for (const ${name} of ${list}) {`,
  indent: '  ',
};

export const typedDialect: Dialect = { ...dialect, element: (list, index) => `${list}[${index}]!` };

/** Tags a template, and keeps or drops its types. What is put into it is left alone. */
type Typing = (strings: TemplateStringsArray, ...values: unknown[]) => string;

function typing(isTyped: boolean): Typing {
  return (strings, ...values) =>
    String.raw({ raw: strings.map((text) => text.replace(/«(.*?)»/gs, isTyped ? '$1' : '')) }, ...values);
}

const data = (code: Typing, { settings, memories }: Blueprint): string => code`
/** The brain's numbers. Change them at any time. */
export class Settings {
  ${block(
    settings.flatMap(({ name, value, comment }) => [dialect.comment(comment), `${name} = ${signed(dialect, value)};`]),
    '  ',
  )}
}

export class Agent {
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  headingX = 1;
  headingY = 0;
  /** What its brain last asked for, and the same limited to its max force. */
  steeringX = 0;
  steeringY = 0;
  forceX = 0;
  forceY = 0;
  /** For the game to set, if the brain has a Touching node. */
  touching = 0;
  contacts = 0;
  /** The rest is the brain's own. */
  group = 0;
  row = 0;
  serial = 0;
  key = 0;
  ${block(
    memories.map((name) => `${name} = 0;`),
    '  ',
  )}
}

/** Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them. */
export class Group {
  «readonly »members«: Agent[]» = [];
  «readonly »id«: string»;
  «readonly »isDriven«: boolean»;
  «readonly »key«: number»;
  maxSpeed«: number»;
  maxForce«: number»;
  mass«: number»;
  radius«: number»;
  influence«: number»;
  maxTurnRate«: number»;
  thinkEvery«: number»;
  sinceThink = 0;
  added = 0;

  constructor(id«: string», isDriven«: boolean», body«: [number, number, number, number, number, number, number, number]») {
    this.id = id;
    this.isDriven = isDriven;
    [this.key, this.maxSpeed, this.maxForce, this.mass, this.radius, this.influence, this.maxTurnRate, this.thinkEvery] = body;
  }
}
«
interface Point {
  x: number;
  y: number;
}

export interface Obstacle extends Point {
  radius: number;
  row: number;
}

/** A straight piece: its middle, half its length as the radius, and its direction. */
interface Wall extends Obstacle {
  alongX: number;
  alongY: number;
  solid: number;
}

/** A point of a path, with the leg that leaves it and its distance from the path's start. */
interface Waypoint extends Point {
  alongX: number;
  alongY: number;
  length: number;
  start: number;
  row: number;
}

interface Path {
  id: string;
  closed: boolean;
  points: Waypoint[];
  first: number;
  count: number;
}
»`;

const grid = (code: Typing): string => code`
/** Finds what is near a place. Space is cut into cells, which are folded onto about as many as there are items. */
class Grid«<Item extends Point>» {
  foundAll = false;
  «private »items«: readonly Item[]» = [];
  «private »margin = 0;
  «private »periodX = 0;
  «private »periodY = 0;
  «private »side = 0;
  «private »perUnitX = 0;
  «private »perUnitY = 0;
  «private readonly »heads«: number[]» = [];
  «private readonly »next«: number[]» = [];
  «private readonly »found«: Item[]» = [];

  reset(items«: readonly Item[]», margin«: number», periodX«: number», periodY«: number»)«: void» {
    Object.assign(this, { items, margin, periodX, periodY, side: 0 });
  }

  /** At least all that is within reach, each item once. The next call overwrites it. */
  find(x«: number», y«: number», reach«: number»)«: readonly Item[]» {
    const padded = reach + this.margin + (Math.abs(x) + Math.abs(y) + this.periodX + this.periodY) * 1e-9;
    this.found.length = 0;
    if (padded >= 0) this.collect(x, y, padded * (1 + 1e-9));
    this.foundAll = this.found.length === this.items.length;
    return this.found;
  }

  «private »collect(x«: number», y«: number», reach«: number»)«: void» {
    if (this.side === 0) this.build(reach);
    const left = Math.floor((x - reach) * this.perUnitX);
    const top = Math.floor((y - reach) * this.perUnitY);
    const columns = this.span(Math.floor((x + reach) * this.perUnitX) - left + 1);
    const rows = this.span(Math.floor((y + reach) * this.perUnitY) - top + 1);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = ((this.fold(top) + row) % this.side) * this.side + ((this.fold(left) + column) % this.side);
        for (let at = this.heads[cell]«!»; at >= 0; at = this.next[at]«!») this.found.push(this.items[at]«!»);
      }
    }
  }

  «private »build(reach«: number»)«: void» {
    const farthest = this.items.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 1e-9);
    const size = Math.max(reach, (farthest + this.periodX + this.periodY) * 1e-6);
    this.side = Math.floor(Math.sqrt(this.items.length)) + 1;
    this.perUnitX = this.cellsPerUnit(size, this.periodX);
    this.perUnitY = this.cellsPerUnit(size, this.periodY);
    this.heads.length = this.side * this.side;
    this.heads.fill(-1);
    for (const [at, { x, y }] of this.items.entries()) {
      const cell = this.fold(Math.floor(y * this.perUnitY)) * this.side + this.fold(Math.floor(x * this.perUnitX));
      this.next[at] = this.heads[cell]«!»;
      this.heads[cell] = at;
    }
  }

  /** A scene that wraps must hold a whole number of folds. */
  «private »cellsPerUnit(size«: number», period«: number»)«: number» {
    return period > 0 ? (Math.max(1, Math.floor(period / size / this.side)) * this.side) / period : 1 / size;
  }

  «private »span(cells«: number»)«: number» {
    return cells < this.side ? cells : this.side;
  }

  «private »fold(cell«: number»)«: number» {
    const folded = cell - Math.floor(cell / this.side) * this.side;
    return folded >= 0 && folded < this.side ? folded : 0;
  }
}`;

const freeHelpers = (code: Typing, blueprint: Blueprint): string => code`
${functionsText(
  blueprint.functions,
  dialect,
  (name, parameters) =>
    code`function ${name}(${parameters.map((parameter) => code`${parameter}«: number»`).join(', ')})«: number» {`,
).join('\n')}
${only(
  blueprint.helpers.has('hash'),
  code`
function scramble(bits«: number»)«: number» {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** Every random number comes from this. */
function hash(key«: number», value«: number»)«: number» {
  return scramble(key ^ scramble((value + 0x9e3779b9) | 0)) >>> 0;
}`,
)}
${only(
  blueprint.helpers.has('widest'),
  code`
function widest(circles«: readonly Obstacle[]»)«: number» {
  return circles.reduce((most, { radius }) => Math.max(most, radius), 0);
}`,
)}

function named«<Item extends { id: string }>»(items«: readonly Item[]», id«: string»)«: Item» {
  const item = items.find((candidate) => candidate.id === id);
  if (!item) throw new RangeError(\`There is no "\${id}" among \${items.map((other) => other.id).join(', ')}.\`);
  return item;
}

/** A leg from each point. The last of an open chain has no length. */
function legsOf(points«: readonly number[]», closed«: boolean»)«: Waypoint[]» {
  if (points.length < 4 || points.length % 2 !== 0) throw new RangeError('Give x and y for two points or more.');
  let start = 0;
  return Array.from({ length: points.length / 2 }, (_, index) => {
    const end = 2 * index + 2 < points.length ? 2 * index + 2 : closed ? 0 : 2 * index;
    const [x, y] = [points[2 * index]«!», points[2 * index + 1]«!»];
    const [across, down] = [points[end]«!» - x, points[end + 1]«!» - y];
    const length = Math.sqrt(across * across + down * down);
    const leg = { x, y, length, start, alongX: length > 0 ? across / length : 1, alongY: length > 0 ? down / length : 0, row: 0 };
    start += length;
    return leg;
  });
}
${only(
  blueprint.cells.length,
  code`
/** x, y and the distance to the goal for each cell of the flow fields, as doubles. */
const CELLS = new DataView(
  Uint8Array.from(
    atob([
      ${block(
        blueprint.cells.map((line) => `'${line}',`),
        '      ',
      )}
    ].join('')),
    (character) => character.charCodeAt(0),
  ).buffer,
);`,
)}`;

const finders = (code: Typing, { helpers }: Blueprint): string => code`
${only(helpers.has('agentAt'), code`  «private »agentAt(row«: number»)«: Agent» {\n    return this.agents[row]«!»;\n  }\n`)}
${only(helpers.has('obstacleAt'), code`  «private »obstacleAt(row«: number»)«: Obstacle» {\n    return this.obstacles[row] ?? { x: 0, y: 0, radius: 0, row };\n  }\n`)}
${only(helpers.has('wallAt'), code`  «private »wallAt(row«: number»)«: Wall» {\n    return this.allWalls[row] ?? { x: 0, y: 0, radius: 0, alongX: 0, alongY: 0, solid: 0, row };\n  }\n`)}
${only(helpers.has('waypointAt'), code`  «private »waypointAt(row«: number»)«: Waypoint» {\n    return this.waypoints[row] ?? this.waypoints[0]«!»;\n  }\n`)}
${only(helpers.has('cellAt'), code`  «private »cellAt(row«: number», column«: number»)«: number» {\n    return CELLS.getFloat64(8 * (3 * row + column), true);\n  }\n`)}
${only(helpers.has('membersOf'), code`  «private »membersOf(groups«: readonly number[]»)«: Agent[]» {\n    return this.agents.filter(({ group }) => groups.includes(group));\n  }\n`)}
${only(
  helpers.has('legAt'),
  code`  /** The last waypoint of a stretch that starts no farther along than this. */
  «private »legAt(first«: number», last«: number», distance«: number»)«: number» {
    let [low, high] = [first, last];
    while (low < high) {
      const middle = Math.floor((low + high + 1) / 2);
      if (this.waypoints[middle]«!».start <= distance) low = middle;
      else high = middle - 1;
    }
    return low;
  }`,
)}`;

const brainClass = (blueprint: Blueprint, isTyped: boolean): string => {
  const code = typing(isTyped);
  const { className, scene, groups, think, wrap } = blueprint;
  const wraps = scene.edges === 'wrap';
  const ofAgent = (name: string, lines: readonly string[]): string => code`  «private »${name}(agent«: Agent»)«: void» {
    ${only(parts.usesGroup(lines), code`const group = this.groups[agent.group]«!»;`)}
    ${block(lines, '    ')}
  }`;
  return code`
export class ${className} {
  /** The length of a step in the project, in seconds. */
  static «readonly »STEP = 1 / ${scene.stepsPerSecond};
  «readonly »settings = new Settings();
  «readonly »groups = [
    ${block(
      groups.map(({ id, isDriven, numbers }) => `new Group('${id}', ${isDriven}, [${numbersIn(dialect, numbers)}]),`),
      '    ',
    )}
  ];
  «readonly »targets«: (Point & { id: string })[]» = [
    ${block(
      scene.targets.map(({ id, position: [x, y] }) => `{ id: '${id}', x: ${x}, y: ${y} },`),
      '    ',
    )}
  ];
  /** Each can be moved or resized in place. */
  obstacles«: Obstacle[]» = [];
  /** The player's direction, from -1 to 1 on each axis. */
  keysX = 0;
  keysY = 0;
  time = 0;
  steps = 0;
  dt = ${className}.STEP;
  «readonly »scale = ${scene.scale};
  width = 0;
  height = 0;
  «private »drift = 0;
  «private »agents«: Agent[]» = [];
  «private »walls«: Wall[]» = [];
  «private »edges«: Wall[]» = [];
  «private »allWalls«: Wall[]» = [];
  «private »waypoints«: Waypoint[]» = [];
  «private readonly »paths«: Path[]» = [
    ${block(
      scene.paths.map(
        ({ id, closed = false }) => `{ id: '${id}', closed: ${closed}, points: [], first: 0, count: 0 },`,
      ),
      '    ',
    )}
  ];
  ${block(
    think.searches.map(({ name, item }) => code`«private readonly »${name} = new Grid${only(isTyped, `<${item}>`)}();`),
    '  ',
  )}

  /** It starts with the project's size, targets and paths, and with no agent, obstacle or wall. */
  constructor() {
    this.setSize(${numbersIn(dialect, scene.size)});
    ${block(parts.pathLines(blueprint, dialect, BRACKETS), '    ')}
  }

  /** Adds the project's own obstacles, walls and agents. */
  loadScene()«: void» {
    ${block(parts.loadingLines(blueprint, dialect, BRACKETS), '    ')}
  }

  addAgent(groupId«: string», x«: number», y«: number», velocityX = 0, velocityY = 0)«: Agent» {
    const group = named(this.groups, groupId);
    const agent = new Agent();
    agent.group = this.groups.indexOf(group);
    agent.serial = group.added++;
    ${only(blueprint.usesKey, 'agent.key = hash(group.key, agent.serial);')}
    group.members.push(agent);
    this.place(agent, x, y, velocityX, velocityY);
    return agent;
  }

  /** x, y and the velocity's x and y for each. */
  addAgents(groupId«: string», starts«: readonly number[]»)«: void» {
    for (let at = 0; at + 3 < starts.length; at += 4) this.addAgent(groupId, starts[at]«!», starts[at + 1]«!», starts[at + 2], starts[at + 3]);
  }

  removeAgent(agent«: Agent»)«: void» {
    const { members } = this.groups[agent.group]«!»;
    if (members.includes(agent)) members.splice(members.indexOf(agent), 1);
  }

  /** Tells it where the game has put an agent. */
  place(agent«: Agent», x«: number», y«: number», velocityX«: number», velocityY«: number»)«: void» {
    Object.assign(agent, { x, y, velocityX, velocityY });
    this.face(agent);
  }

  setTarget(id«: string», x«: number», y«: number»)«: void» {
    Object.assign(named(this.targets, id), { x, y });
  }

  /** x, y and the radius for each. */
  setObstacles(circles«: readonly number[]»)«: void» {
    this.obstacles = Array.from({ length: circles.length / 3 }, (_, row) => ({ x: circles[3 * row]«!», y: circles[3 * row + 1]«!», radius: circles[3 * row + 2]«!», row }));
  }

  /** x and y for each point. */
  addWall(points«: readonly number[]», closed = false)«: void» {
    this.cut(points, closed, 1, this.walls);
  }

  clearWalls()«: void» {
    this.walls = [];
  }

  /** ${wraps ? 'The scene wraps round at this size.' : "The scene's edges count as walls to avoid."} */
  setSize(width«: number», height«: number»)«: void» {
    Object.assign(this, { width, height, edges: [] });
    ${only(!wraps, `this.cut([0, 0, width, 0, width, height, 0, height], true, ${Number(scene.edges === 'solid')}, this.edges);`)}
  }

  /** x and y for each point. */
  setPath(id«: string», points«: readonly number[]»)«: void» {
    const changed = named(this.paths, id);
    changed.points = legsOf(points, changed.closed);
    this.waypoints = [];
    for (const path of this.paths) {
      Object.assign(path, { first: this.waypoints.length, count: path.points.length });
      for (const point of path.points) point.row = this.waypoints.push(point) - 1;
    }
  }

  setParameter(name«: string», value«: number»)«: void» {
    ${block(parts.parameterLines(blueprint, dialect), '    ')}
    throw new RangeError(\`There is no parameter "\${name}" to set to \${value}.\`);
  }

  setOwnParameter(agent«: Agent», name«: string», value«: number»)«: void» {
    ${block(parts.ownParameterLines(blueprint, dialect), '    ')}
    throw new RangeError(\`Agent \${agent.serial} has no parameter "\${name}" to set to \${value}.\`);
  }

  /** A yes or no is 1 or 0. */
  readSignal(agent«: Agent», name«: string»)«: number» {
    ${block(parts.signalLines(blueprint, dialect), '    ')}
    throw new RangeError(\`Agent \${agent.serial} has no signal "\${name}".\`);
  }

  /** The driven agents think and move. */
  step(seconds = ${className}.STEP)«: void» {
    this.steer(seconds);
    for (const group of this.groups) if (group.isDriven) this.move(group);
  }

  /** They think, and none moves. The game applies each one's force, and calls place before the next. */
  steer(seconds = ${className}.STEP)«: void» {
    this.dt = seconds;
    this.time = this.steps * ${className}.STEP + this.drift;
    this.agents = this.groups.flatMap(({ members }) => members);
    this.allWalls = [...this.walls, ...this.edges];
    for (const items of [this.agents, this.obstacles, this.allWalls]) for (const [row, item] of items.entries()) item.row = row;
    for (const group of this.groups) if (group.isDriven) this.think(group);
    this.drift += seconds - ${className}.STEP;
    this.steps++;
  }

  /** All think on the first step. After that a group's agents take turns. */
  «private »think(group«: Group»)«: void» {
    const stride = this.steps === 0 ? 1 : group.thinkEvery;
    group.sinceThink = Math.min(stride, Math.max(1, this.steps)) * this.dt;
    ${block(parts.preparingLines(blueprint), '    ')}

    for (const agent of group.members) {
      if (stride > 1 && (agent.serial - this.steps) % stride !== 0) continue;

      ${block(think.body, '      ')}
      this.limit(agent);
    }
  }

${ofAgent('limit', blueprint.limit)}

  «private »move(group«: Group»)«: void» {
    ${block(blueprint.move.shared, '    ')}
    for (const agent of group.members) {
      ${block(blueprint.move.body, '      ')}
      this.face(agent);
      ${only(wraps, 'this.wrap(agent);')}
    }
  }

${ofAgent('face', blueprint.face)}

${only(wraps, ofAgent('wrap', wrap))}

  /** Adds a chain of wall to a list, as straight pieces. */
  «private »cut(points«: readonly number[]», closed«: boolean», solid«: number», into«: Wall[]»)«: void» {
    for (const { x, y, alongX, alongY, length } of legsOf(points, closed).slice(0, closed ? undefined : -1)) {
      const count = ${wraps ? `Math.min(${MOST_PIECES_PER_LEG}, Math.floor(length / (Math.min(this.width, this.height) * ${LONGEST_WRAPPED_PIECE})) + 1)` : 1};
      for (let piece = 0; piece < count; piece++) {
        const middle = (length * (piece + 0.5)) / count;
        into.push({ x: x + alongX * middle, y: y + alongY * middle, radius: length / count / 2, alongX, alongY, solid, row: 0 });
      }
    }
  }
${finders(code, blueprint)}
}`;
};

export function printScript(blueprint: Blueprint, isTyped: boolean): string {
  const code = typing(isTyped);
  const { className, firstGroup, introduction, think } = blueprint;
  const example = [
    `  const brain = new ${className}();`,
    `  const agent = brain.addAgent('${firstGroup}', ${blueprint.middle}); // or brain.loadScene()`,
    '  brain.step(); // once for each step of the game',
    '  console.log(agent.x, agent.y);',
  ];
  return `${parts.commented(dialect, [...introduction, '', ...example])}
${data(code, blueprint)}
${brainClass(blueprint, isTyped)}
${only(think.searches.length, grid(code))}
${freeHelpers(code, blueprint)}
`;
}
