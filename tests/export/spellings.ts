// How a game spells its calls in each language. `brain` is the exported object, and `put` records a number.
import { numeral } from '../../src/export/code.ts';
import { LANGUAGES } from '../../src/export/export-brain.ts';

const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const braced = (opening, lines) => [`${opening} {`, ...lines, '}'];
const indented = (opening, lines) => [`${opening}:`, ...lines.map((line) => `\t${line}`)];

const script = {
  method: (name) => name,
  field: (name) => name,
  statement: (code) => `${code};`,
  list: (numbers) => `[${numbers}]`,
  member: (group, index) => `brain.groups[${group}].members[${index}]`,
  repeat: (count, lines) => braced(`for (let turn = 0; turn < ${count}; turn++)`, lines),
  each: (name, list, lines) => braced(`for (const ${name} of ${list})`, lines),
  /** The x of an event's agent, and of the other or -1. */
  eventParts: ['met.agent.x', 'met.other ? met.other.x : -1'],
  /** A member of an enum, as a number. */
  ordinal: (code) => code,
  /** The x of the agent of an event. */
  entered: 'news.agent.x',
  /** The x of the agent that has caught it, or -1. */
  catcher: 'news.other ? news.other.x : -1',
  /** The game's ray cast sees what is to an agent's right. */
  castsRays: 'brain.canSee = (agent, x) => x > agent.x',
  /** The game's route goes across, and then down. */
  findsRoutes: 'brain.findRoute = (agent, x, y) => [x, agent.y, x, y]',
};

const SPELLINGS = {
  js: script,
  ts: script,
  csharp: {
    ...script,
    method: (name) => name[0].toUpperCase() + name.slice(1),
    list: (numbers) => `new double[] { ${numbers} }`,
    repeat: (count, lines) => braced(`for (int turn = 0; turn < ${count}; turn++)`, lines),
    each: (name, list, lines) => braced(`foreach (var ${name} in ${list})`, lines),
    eventParts: ['met.agent.x', 'met.other != null ? met.other.x : -1'],
    catcher: 'news.other != null ? news.other.x : -1',
    ordinal: (code) => `(int)${code}`,
    castsRays: 'brain.canSee = (agent, x, y) => x > agent.x',
    findsRoutes: 'brain.findRoute = (agent, x, y) => new[] { x, agent.y, x, y }',
  },
  cpp: {
    ...script,
    list: (numbers) => `{${numbers}}`,
    member: (group, index) => `(*std::next(brain.groups[${group}].members.begin(), ${index}))`,
    repeat: (count, lines) => braced(`for (int turn = 0; turn < ${count}; turn++)`, lines),
    each: (name, list, lines) => braced(`for (auto& ${name} : ${list})`, lines),
    eventParts: ['met.agent->x', 'met.other ? met.other->x : -1'],
    ordinal: (code) => `static_cast<int>(${code})`,
    entered: 'news.agent->x',
    catcher: 'news.other ? news.other->x : -1',
    castsRays: 'brain.canSee = [](const auto& agent, double x, double) { return x > agent.x; }',
    findsRoutes:
      'brain.findRoute = [](const auto& agent, double x, double y) { return std::vector<double>{x, agent.y, x, y}; }',
  },
  gdscript: {
    ...script,
    method: snake,
    field: snake,
    statement: (code) => code,
    repeat: (count, lines) => indented(`for _turn in range(${count})`, lines),
    each: (name, list, lines) => indented(`for ${name} in ${list}`, lines),
    eventParts: ['met.agent.x', 'met.other.x if met.other else -1.0'],
    catcher: 'news.other.x if news.other else -1.0',
    castsRays: 'brain.ray_caster = self',
    findsRoutes: 'brain.route_finder = self',
  },
};

/** An argument is a string, a number, a boolean, a list of numbers, or an agent as `{ group, index }`. */
export function spellingOf(language) {
  const spelling = SPELLINGS[language];
  // A whole number stays one, as a game would write it.
  const number = (value) =>
    Number.isInteger(value) ? String(value) : numeral(LANGUAGES[language].dialect, value).text;
  function argument(value) {
    if (Array.isArray(value)) return spelling.list(value.flat().map(number).join(', '));
    if (typeof value === 'object') return spelling.member(value.group, value.index);
    return typeof value === 'number' ? number(value) : JSON.stringify(value);
  }
  const call = (name, ...args) => `brain.${spelling.method(name)}(${args.map(argument).join(', ')})`;
  return {
    ...spelling,
    call,
    run: (name, ...args) => spelling.statement(call(name, ...args)),
    set: (path, value) =>
      spelling.statement(`brain.${spelling.field(path)} = ${numeral(LANGUAGES[language].dialect, value).text}`),
    put: (code) => spelling.statement(`put(${code})`),
  };
}
