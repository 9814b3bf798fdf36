// TypeScript, and JavaScript, which is the same text without what stands between « and ».
import type { Blueprint } from '../blueprint.ts';
import { type Code, held, numbersIn, Tightness } from '../code.ts';
import { braces, type Dialect, type Parameter } from '../dialect.ts';
import type { Type } from '../engine/tree.ts';
import { type Lines, only, slot } from '../lines.ts';
import { scriptEvents, scriptEventTypes, type Typing } from './events.ts';
import { topComment } from './top-comment.ts';

const TYPE_NAMES: Partial<Record<string, string>> = { Int: 'number', ArrayLike: 'readonly number[]' };

function typing(isTyped: boolean): Typing {
  return (strings, ...values) =>
    String.raw({ raw: strings.map((text) => text.replace(/«(.*?)»/gs, isTyped ? '$1' : '')) }, ...values);
}

function typeName(type: Type): string {
  if (typeof type === 'string') return TYPE_NAMES[type] ?? type;
  return 'struct' in type ? type.struct : `${type.listOf}[]`;
}

function emptyOf(type: Type): string {
  if (typeof type === 'string') return type === 'ArrayLike' ? '[]' : `new ${type}(0)`;
  return 'struct' in type ? `new ${type.struct}()` : '[]';
}

const toInt = (value: Code): Code => ({ text: `${held(value, Tightness.sign)} | 0`, tightness: Tightness.loose });

/** V8 would branch for a mask or a sign, and the processor could not predict which way. */
function choiceWithoutBranch(condition: string, whenTrue: string, whenFalse: string): string {
  const count = /^[\w.]+$/.test(condition) ? `+${condition}` : `+(${condition})`;
  if (whenTrue === '1' && whenFalse === '0') return count;
  return whenTrue === '-1' && whenFalse === '1' ? `1 - 2 * ${count}` : braces.choice(condition, whenTrue, whenFalse);
}

const primitives = (code: Typing): Dialect['primitives'] => ({
  grown: code`/** The same values with at least this length. */
function grown«<Values extends Float64Array | Int32Array>»(values«: Values», length«: number»)«: Values» {
  if (length <= values.length) return values;
  const copy = new (values.constructor« as new (length: number) => Values»)(Math.max(length, values.length + (values.length >> 1)));
  copy.set(values);
  return copy;
}`,
  resized: code`/** The same values with exactly this length. */
function resized«<Values extends Float64Array | Int32Array>»(values«: Values», length«: number»)«: Values» {
  if (length === values.length) return values;
  const copy = new (values.constructor« as new (length: number) => Values»)(length);
  copy.set(values.subarray(0, length));
  return copy;
}`,
  hash: code`function scramble(bits«: number»)«: number» {
  const first = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** Every random number comes from this. */
function hash(key«: number», value«: number»)«: number» {
  return scramble(key ^ scramble((value + 0x9e3779b9) | 0)) >>> 0;
}`,
});

export function scriptDialect(isTyped: boolean): Dialect {
  const code = typing(isTyped);
  const annotation = (type: Type | undefined): string => only(isTyped, `: ${type ? typeName(type) : 'void'}`);
  const parameter = ({ name, type, fallback, isUnused }: Parameter): string =>
    `${only(isUnused, '_')}${name}${fallback ? ` = ${fallback}` : annotation(type)}`;
  return {
    ...braces,
    member: (name) => `this.${name}`,
    callee: (name, access) => (access === 'static' ? name : `this.${name}`),
    step: (className) => `${className}.STEP`,
    number: String,
    brackets: ['[', ']'],
    element: (of, index) => code`${of}[${index}]«!»`,
    length: (of) => `${of}.length`,
    copy: (list) => `Array.from(${list})`,
    builtins: { sqrt: 'Math.sqrt', floor: 'Math.floor', abs: 'Math.abs' },
    conversions: {
      truncate: toInt,
      stayInt: toInt,
      count: (value) => ({ text: `+${held(value, Tightness.whole)}`, tightness: Tightness.sign }),
    },
    operators: {},
    choice: choiceWithoutBranch,
    assign: (place, operator, value) =>
      braces.assign(operator === '=' ? place.replace(/!$/, '') : place, operator, value),
    about: (lines) =>
      lines.length > 1 ? ['/**', ...lines.map((line) => ` * ${line}`), ' */'] : [`/** ${lines[0]} */`],
    declare: (name, value, _type, changes) => `${changes ? 'let' : 'const'} ${name} = ${value};`,
    declareField(name, value, type, access) {
      const isList = typeof type === 'string' ? /Array/.test(type) : 'listOf' in type;
      const modifier = only(isTyped && access === 'private', 'private ');
      return `${modifier}${name}${only(isList, annotation(type))} = ${value ?? emptyOf(type)};`;
    },
    declareConstant: (name, value) => `const ${name} = ${value};`,
    resize: (primitive, values, length) => `${values} = ${primitive}(${values}, ${length})`,
    append: (list, struct) => `${list}.push(new ${struct}())`,
    fail: (message, name) => [`throw new RangeError(${name ? `\`${message} "\${${name}}".\`` : `'${message}.'`});`],
    openCount: (counter, first, end) => `for (let ${counter} = ${first}; ${counter} < ${end}; ${counter}++) {`,
    openEach: (name, _struct, list) => `for (const ${name} of ${list}) {`,
    openFunction({ name, access, parameters, result }) {
      const start = { public: '', private: only(isTyped, 'private '), static: 'function ' }[access];
      return `${start}${name}(${parameters.map(parameter).join(', ')})${annotation(result)} {`;
    },
    openStruct: (name) => `class ${name} {`,
    indent: '  ',
    primitives: primitives(code),
  };
}

const dataClasses = (code: Typing, { settings, agent, hasContacts, hasCars }: Blueprint): string => code`
/** The numbers on the nodes. Change them at any time. */
export class Settings {
  ${slot(settings, '  ')}
}

export class Agent {
  x = 0;
  y = 0;
  ${slot(agent, '  ')}
  group = 0;
  row = -1;
}

/** Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them. */
export class Group {
  «readonly »members«: Agent[]» = [];
  «readonly »id«: string»;
  isDriven«: boolean»;
  «readonly »key«: number»;
  maxSpeed«: number»;
  maxForce«: number»;
  mass«: number»;
  radius«: number»;
  influence«: number»;
  maxTurnRate«: number»;
  thinkEvery«: number»;
  ${slot(hasContacts && ['solid = false;', 'bounce = 0;'], '  ')}
  ${slot(hasCars && 'turnRadius = 0;', '  ')}
  // The rest is the engine's own.
  sinceThink = 0;
  added = 0;
  row = 0;

  constructor(id«: string», isDriven«: boolean», body«: [number, number, number, number, number, number, number, number]») {
    this.id = id;
    this.isDriven = isDriven;
    [this.key, this.maxSpeed, this.maxForce, this.mass, this.radius, this.influence, this.maxTurnRate, this.thinkEvery] = body;
  }
}
«
export interface Obstacle {
  x: number;
  y: number;
  radius: number;
  row: number;
}
»`;

const CONTACT_EVENT = `
/** An agent has met another, or with null the scenery. Two agents that meet make one of these each. */
export interface ContactEvent {
  agent: Agent;
  other: Agent | null;
}`;

const publicFields = (
  code: Typing,
  dialect: Dialect,
  { className, scene, groups, hasContacts, takesTrips }: Blueprint,
): string => code`
  /** The length of a step in the project, in seconds. */
  static «readonly »STEP = 1 / ${scene.stepsPerSecond};
  «readonly »settings = new Settings();
  «readonly »groups = [
    ${slot(
      groups.map(({ id, isDriven, numbers }) => `new Group('${id}', ${isDriven}, [${numbersIn(dialect, numbers)}]),`),
      '    ',
    )}
  ];
  «readonly »targets«: { id: string; x: number; y: number }[]» = [
    ${slot(
      scene.targets.map(({ id, position: [x, y] }) => `{ id: '${id}', x: ${x}, y: ${y} },`),
      '    ',
    )}
  ];
  /** Each can be moved or resized in place. */
  obstacles«: Obstacle[]» = [];
  /** The player's direction, from -1 to 1 on each axis. */
  keysX = 0;
  keysY = 0;
  /** The game's own ray cast, which Line of sight nodes then ask. */
  canSee«: ((agent: Agent, x: number, y: number) => boolean) | null» = null;
  ${only(
    takesTrips,
    code`/** The game's own pathfinding. It gives x and y for each corner of a route to a point, and last for the route's end. */
  findRoute«: ((agent: Agent, x: number, y: number) => readonly number[] | null) | null» = null;`,
  )}
  ${only(
    hasContacts,
    code`/** What met what in the last step. */
  contactEvents«: ContactEvent[]» = [];
  /** Whether solid agents were heaped so deeply in the last step that none could move. */
  tooPacked = false;`,
  )}
  time = 0;
  steps = 0;
  dt = ${className}.STEP;
  «readonly »scale = ${scene.scale};
  width = ${scene.size[0]};
  height = ${scene.size[1]};`;

const ownPublicMethods = (code: Typing, { keying, obstaclesReplaced }: Blueprint): string => code`
  addAgent(groupId«: string», x«: number», y«: number», velocityX = 0, velocityY = 0)«: Agent» {
    const group = this.named(this.groups, groupId);
    const agent = new Agent();
    agent.group = group.row;
    agent.serial = group.added++;
    ${slot(keying, '    ')}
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

  setTarget(id«: string», x«: number», y«: number»)«: void» {
    Object.assign(this.named(this.targets, id), { x, y });
  }

  /** x, y and the radius for each. */
  setObstacles(circles«: readonly number[]»)«: void» {
    this.obstacles = Array.from({ length: circles.length / 3 }, (_, row) => ({ x: circles[3 * row]«!», y: circles[3 * row + 1]«!», radius: circles[3 * row + 2]«!», row }));
    ${slot(obstaclesReplaced, '    ')}
  }`;

const ownPrivateMethods = (
  code: Typing,
  { listsAgents, hasContacts, asksSight, takesTrips }: Blueprint,
): string => code`
  «private »named«<Item extends { id: string }>»(items«: readonly Item[]», id«: string»)«: Item» {
    const item = items.find((candidate) => candidate.id === id);
    if (!item) throw new RangeError(\`There is no "\${id}" among \${items.map((other) => other.id).join(', ')}.\`);
    return item;
  }
${only(
  listsAgents,
  code`
  «private »listAgents()«: void» {
    let count = 0;
    for (const { members } of this.groups) for (const agent of members) this.agents[count++] = agent;
    this.agents.length = count;
    ${only(hasContacts, 'if (this.contactEvents.length > 0) this.contactEvents = [];')}
  }`,
)}
${only(
  hasContacts,
  code`
  «private »noteContact(row«: number», otherRow«: number»)«: void» {
    this.contactEvents.push({ agent: this.agents[row]«!», other: otherRow < 0 ? null : this.agents[otherRow]«!» });
  }`,
)}
${only(
  asksSight,
  code`
  «private »askSight(agent«: Agent», x«: number», y«: number»)«: number» {
    if (!this.canSee) return -1;
    return this.canSee(agent, x, y) ? 1 : 0;
  }`,
)}
${only(
  takesTrips,
  code`
  «private »hasRouteFinder()«: boolean» {
    return this.findRoute !== null;
  }

  «private »askRoute(agent«: Agent», x«: number», y«: number»)«: readonly number[]» {
    return this.findRoute?.(agent, x, y) ?? [];
  }`,
)}`;

function exampleOf({ className, example }: Blueprint, fileStem: string): Lines {
  const name = example ? 'brain' : 'scene';
  return [
    `import { ${className} } from './${fileStem}.js';`,
    '',
    `const ${name} = new ${className}();`,
    example
      ? `const agent = brain.addAgent('${example.group}', ${example.place}); // or brain.loadScene()`
      : 'scene.loadScene();',
    `${name}.step(); // once for each step of the game`,
    `${only(!example, 'for (const agent of scene.groups[0]?.members ?? []) ')}console.log(agent.x, agent.y);`,
  ];
}

export function printScript(blueprint: Blueprint, fileStem: string, isTyped: boolean): string {
  const [code, dialect] = [typing(isTyped), scriptDialect(isTyped)];
  return `${topComment(dialect, blueprint, [], exampleOf(blueprint, fileStem))}
${dataClasses(code, blueprint)}
${only(isTyped && blueprint.hasContacts, CONTACT_EVENT)}
${only(blueprint.states.length > 0, scriptEventTypes(code, blueprint))}

export class ${blueprint.className} {${publicFields(code, dialect, blueprint)}
  ${slot(blueprint.privateMembers, '  ')}

  /** It starts with the project's size, targets and paths, and with no agent, obstacle or wall. */
  constructor() {
    ${slot(blueprint.construction, '    ')}
  }

  ${slot(blueprint.brains, '  ')}
${ownPublicMethods(code, blueprint)}
${only(blueprint.states.length > 0, scriptEvents(code, blueprint))}

  ${slot([blueprint.publicMethods, blueprint.privateMethods], '  ')}
${ownPrivateMethods(code, blueprint)}
}

${slot([blueprint.engine, blueprint.sceneData], '')}
`;
}
