// GDScript that keeps to what Godot 3 and 4 have in common: no type hints, annotations or base class.
// Inner classes have a prefix, because one named like a game's own class or autoload does not parse.
import { type Blueprint, BODY_FIELDS } from '../blueprint.ts';
import { type Code, called, held, numbersIn, numeral, Tightness } from '../code.ts';
import { type Access, type Dialect, decimal } from '../dialect.ts';
import type { Type } from '../engine/tree.ts';
import { flat, inside, type Lines, only, slot } from '../lines.ts';
import { unhidingName } from '../members.ts';
import { snakeCase } from '../names.ts';
import { gdScriptEvents } from './events.ts';
import { topComment } from './top-comment.ts';

/** Godot divides a literal's digits by a power of ten, which is right only while both are exact. */
const MOST_SAFE_DIGITS = 15;
const REMARKS = [
  'A long decimal is written as a whole number times a power of two, which Godot reads exactly.',
  'Multiplying by 1.0 makes a whole number a double, which float() does not do in Godot 3.',
];

/** A long one is written as a whole number times a power of two, which Godot cannot misread. */
function exactly(value: number): string {
  if (!Number.isFinite(value)) return value === Infinity ? 'INF' : 'NAN';
  if (/^[\d.]+$/.test(String(value)) && String(value).replace('.', '').length <= MOST_SAFE_DIGITS)
    return decimal(value);
  let [whole, exponent] = [value, 0];
  for (; !Number.isInteger(whole); exponent--) whole *= 2;
  for (; whole % 2 === 0; exponent++) whole /= 2;
  return `(${whole} * pow(2.0, ${exponent}))`;
}

const local = (name: string): string => snakeCase(unhidingName(name));
const owned = (name: string, access: Access): string => only(access !== 'public', '_') + snakeCase(name);
const toInt = (value: Code): Code => called('int', [value]);
const toDouble = (value: Code): Code => ({
  text: `${held(value, Tightness.product)} * 1.0`,
  tightness: Tightness.product,
});
const emptyOf = (type: Type): string =>
  typeof type === 'object' && 'struct' in type ? `Scurry${type.struct}.new()` : '[]';

const PRIMITIVES = {
  grown: `# Gives it at least this length.
func _grow(values, length, zero):
	if length > values.size():
		for _index in range(max(length - values.size(), values.size() >> 1)):
			values.append(zero)`,
  resized: `func _resize(values, length, zero):
	var before = values.size()
	values.resize(length)
	for index in range(before, length):
		values[index] = zero`,
  hash: `func _scramble(bits):
	var first = ((bits ^ (bits >> 16)) * 0x21f0aaad) & 0xffffffff
	var second = ((first ^ (first >> 15)) * 0x735a2d97) & 0xffffffff
	return second ^ (second >> 15)

# Every random number comes from this.
func _hash(key, value):
	return _scramble(int(key) ^ _scramble((int(value) + 0x9e3779b9) & 0xffffffff)) * 1.0`,
};

export const dialect: Dialect = {
  field: snakeCase,
  local,
  constant: (name) => `_${name}`,
  member: owned,
  callee: owned,
  step: () => 'STEP',
  number: exactly,
  brackets: ['[', ']'],
  element: (of, index) => `${of}[${index}]`,
  length: (of) => `${of}.size()`,
  copy: (list) => `Array(${list}).duplicate()`,
  builtins: { sqrt: 'sqrt', floor: 'floor', abs: 'abs' },
  conversions: { truncate: toInt, count: toInt, widen: toDouble, forceWiden: toDouble },
  operators: { '===': '==', '!==': '!=', '&&': 'and', '||': 'or', '!': 'not ' },
  choice: (condition, whenTrue, whenFalse) => `${whenTrue} if ${condition} else ${whenFalse}`,
  statement: (code) => code,
  assign: (place, operator, value) => `${place} ${operator} ${value}`,
  comment: (text) => `# ${text}`,
  about: (lines) => lines.map((line) => `# ${line}`),
  declare: (name, value) => `var ${name} = ${value}`,
  declareField: (name, value, type, access) => `var ${owned(name, access)} = ${value ?? emptyOf(type)}`,
  declareConstant: (name, value) => `const ${name} = ${value}`,
  resize: (primitive, values, length, list) =>
    `${primitive === 'grown' ? '_grow' : '_resize'}(${values}, ${length}, ${list === 'Int32Array' ? '0' : '0.0'})`,
  append: (list, struct) => `${list}.append(${emptyOf({ struct })})`,
  fail: (message, name, result) =>
    name
      ? flat([`push_error("${message} \\"%s\\"." % ${name})`, result && 'return 0.0'])
      : [`push_error("${message}.")`, 'return'],
  openIf: (condition) => `if ${condition}:`,
  otherwiseIf: (condition) => `elif ${condition}:`,
  otherwise: 'else:',
  openCount: (counter, first, end) => `for ${counter} in range(${only(first !== '0', `${first}, `)}${end}):`,
  openEach: (name, _struct, list) => `for ${name} in ${list}:`,
  openWhile: (condition) => `while ${condition}:`,
  openFunction({ name, access, parameters }) {
    const list = parameters.map(
      (one) => only(one.isUnused, '_') + local(one.name) + only(one.fallback, ` = ${one.fallback}`),
    );
    return `func ${owned(name, access)}(${list.join(', ')}):`;
  },
  openStruct: (name) => `class Scurry${name}:`,
  nothing: 'pass',
  indent: '\t',
  primitives: PRIMITIVES,
};

const dataClasses = ({ settings, agent, hasContacts, hasCars }: Blueprint): string => `
# The numbers on the nodes. Change them at any time.
class ScurrySettings:
${inside(dialect, settings).join('\n')}

class ScurryAgent:
	var x = 0.0
	var y = 0.0
	${slot(agent, '\t')}
	var group = 0
	var row = -1

# Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them.
class ScurryGroup:
	var members = []
	var id
	var is_driven
	var key
	${slot(
    BODY_FIELDS.map((field) => `var ${snakeCase(field)}`),
    '\t',
  )}
	${slot(hasContacts && ['var solid = false', 'var bounce = 0.0'], '\t')}
	${slot(hasCars && 'var turn_radius = 0.0', '\t')}
	# The rest is the engine's own.
	var since_think = 0.0
	var added = 0.0
	var row = 0

	func _init(group_id, driven, body):
		id = group_id
		is_driven = driven
		${slot(
      ['key', ...BODY_FIELDS].map((field, index) => `${snakeCase(field)} = body[${index}]`),
      '\t\t',
    )}`;

const publicFields = ({ scene, groups, hasContacts, takesTrips }: Blueprint): string => `
# The length of a step in the project, in seconds.
const STEP = 1.0 / ${exactly(scene.stepsPerSecond)}
var settings = ScurrySettings.new()
var groups = [
	${slot(
    groups.map(
      ({ id, isDriven, numbers }) => `ScurryGroup.new("${id}", ${isDriven}, [${numbersIn(dialect, numbers)}]),`,
    ),
    '\t',
  )}
]
var targets = [
	${slot(
    scene.targets.map(
      ({ id, position: [x, y] }) =>
        `{"id": "${id}", "x": ${numeral(dialect, x).text}, "y": ${numeral(dialect, y).text}},`,
    ),
    '\t',
  )}
]
# Each can be moved or resized in place.
var obstacles = []
# The player's direction, from -1 to 1 on each axis.
var keys_x = 0.0
var keys_y = 0.0
# An object with a method can_see(agent, x, y), which Line of sight nodes then ask.
var ray_caster = null${only(
  takesTrips,
  `
# An object with a method find_route(agent, x, y). It gives x and y for each corner of a route to a point, and last for the route's end.
var route_finder = null`,
)}${only(
  hasContacts,
  `
# What met what in the last step. Each has an agent, and the other agent or null for the scenery.
var contact_events = []
# Whether solid agents were heaped so deeply in the last step that none could move.
var too_packed = false`,
)}
var time = 0.0
var steps = 0.0
var dt = STEP
var scale = ${exactly(scene.scale)}
var width = ${exactly(scene.size[0])}
var height = ${exactly(scene.size[1])}`;

const ownPublicMethods = ({ keying, obstaclesReplaced }: Blueprint): string => `
func add_agent(group_id, x, y, velocity_x = 0.0, velocity_y = 0.0):
	var group = _named(groups, group_id)
	if group == null:
		return null
	var agent = ScurryAgent.new()
	agent.group = group.row
	agent.serial = group.added
	${slot(keying, '\t')}
	group.added += 1.0
	group.members.append(agent)
	place(agent, x, y, velocity_x, velocity_y)
	return agent

# x, y and the velocity's x and y for each.
func add_agents(group_id, starts):
	for at in range(0, starts.size() - 3, 4):
		add_agent(group_id, starts[at], starts[at + 1], starts[at + 2], starts[at + 3])

func remove_agent(agent):
	groups[agent.group].members.erase(agent)

func set_target(id, x, y):
	var target = _named(targets, id)
	if target != null:
		target.x = x * 1.0
		target.y = y * 1.0

# x, y and the radius for each.
func set_obstacles(circles):
	obstacles = []
	for at in range(0, circles.size() - 2, 3):
		obstacles.append({"x": circles[at] * 1.0, "y": circles[at + 1] * 1.0, "radius": circles[at + 2] * 1.0, "row": obstacles.size()})
	${slot(obstaclesReplaced, '\t')}`;

const ownPrivateMethods = ({ listsAgents, hasContacts, asksSight, takesTrips }: Blueprint): string => `
func _named(items, id):
	for item in items:
		if item.id == id:
			return item
	push_error("The project has no \\"%s\\"." % id)
	return null
${only(
  listsAgents,
  `
func _list_agents():
	_agents = []
	for group in groups:
		_agents += group.members
	${only(hasContacts, 'contact_events = []')}`,
)}
${only(
  hasContacts,
  `
func _note_contact(row, other_row):
	contact_events.append({"agent": _agents[row], "other": null if other_row < 0 else _agents[other_row]})`,
)}
${only(
  asksSight,
  `
func _ask_sight(agent, x, y):
	if ray_caster == null:
		return -1.0
	return 1.0 if ray_caster.can_see(agent, x, y) else 0.0`,
)}
${only(
  takesTrips,
  `
func _has_route_finder():
	return route_finder != null

func _ask_route(agent, x, y):
	var points = route_finder.find_route(agent, x, y)
	return [] if points == null else points`,
)}`;

function exampleOf({ example }: Blueprint, fileStem: string): Lines {
  const name = example ? 'brain' : 'scene';
  return [
    'extends Node # in a script beside this file',
    '',
    'func _ready():',
    `    var ${name} = preload("${fileStem}.gd").new()`,
    example
      ? `    var agent = brain.add_agent("${example.group}", ${example.place}) # or brain.load_scene()`
      : '    scene.load_scene()',
    `    ${name}.step() # once for each step of the game`,
    !example && '    for agent in scene.groups[0].members:',
    `    ${only(!example, '    ')}print(agent.x, " ", agent.y)`,
  ];
}

export function printGdScript(blueprint: Blueprint, fileStem: string): string {
  return `${topComment(dialect, blueprint, REMARKS, exampleOf(blueprint, fileStem))}
${dataClasses(blueprint)}
${publicFields(blueprint)}
${slot(blueprint.privateMembers, '')}

# It starts with the project's size, targets and paths, and with no agent, obstacle or wall.
func _init():
	${slot(blueprint.construction, '\t')}

${slot(blueprint.brains, '')}
${ownPublicMethods(blueprint)}
${only(blueprint.states.length > 0, gdScriptEvents(blueprint))}

${slot([blueprint.publicMethods, blueprint.privateMethods], '')}
${ownPrivateMethods(blueprint)}

${slot([blueprint.engine, blueprint.sceneData], '')}
`;
}
