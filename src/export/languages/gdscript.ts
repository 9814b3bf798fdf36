// GDScript that keeps to what Godot 3 and 4 have in common: no type hints, annotations or base class.
// Inner classes have a prefix, because one named like a game's own class or autoload does not parse.
import { LONGEST_WRAPPED_PIECE, MOST_PIECES_PER_LEG } from '../../kernels/lines/walls.ts';
import type { Blueprint } from '../blueprint.ts';
import * as parts from '../common-parts.ts';
import { block, type Dialect, decimal, signed } from '../dialect.ts';
import { snakeCase } from '../names.ts';
import { functionsText } from '../number-functions.ts';
import { BODY_FIELDS, numbersIn } from '../shell/scene-data.ts';

const { only } = parts;
const BRACKETS = ['[', ']'] as const;
/** Godot divides a literal's digits by a power of ten, which is right only while both are exact. */
const MOST_SAFE_DIGITS = 15;
const WHY_POWERS = 'A long decimal is written as a whole number times a power of two, which Godot reads exactly.';
const PRIVATE_NAMES = ['agents', 'allWalls', 'paths'];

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

export const dialect: Dialect = {
  variable: snakeCase,
  field: (name) => only(PRIVATE_NAMES.includes(name) || /Grid\d*$/.test(name), '_') + snakeCase(name),
  method: (name) => only(/At$|^membersOf$/.test(name), '_') + snakeCase(name),
  otherMethod: snakeCase,
  helper: (name) => `_${snakeCase(name)}`,
  number: exactly,
  list: (numbers) => `[${numbers.join(', ')}]`,
  element: (list, index) => `${list}[${index}]`,
  isNaN: (value) => `is_nan(${value})`,
  sqrt: 'sqrt',
  floor: 'floor',
  equals: '==',
  and: 'and',
  or: 'or',
  not: 'not ',
  choice: (condition, whenTrue, whenFalse) => `${whenTrue} if ${condition} else ${whenFalse}`,
  declare: (name, value) => `var ${name} = ${value}`,
  statement: (code) => code,
  comment: (text) => `# ${text}`,
  openIf: (condition) => `if ${condition}:`,
  otherwise: 'else:',
  openFor: (_item, name, list) => `for ${name} in ${list}:`,
  openForever: 'while true:',
  indent: '\t',
};

const data = ({ settings, memories }: Blueprint): string => `
# The brain's numbers. Change them at any time.
class ScurrySettings:
	${
    block(
      settings.flatMap(({ name, value, comment }) => [
        dialect.comment(comment),
        `var ${snakeCase(name)} = ${signed(dialect, value)}`,
      ]),
      '\t',
    ) || 'pass'
  }

class ScurryAgent:
	var x = 0.0
	var y = 0.0
	var velocity_x = 0.0
	var velocity_y = 0.0
	var heading_x = 1.0
	var heading_y = 0.0
	# What its brain last asked for, and the same limited to its max force.
	var steering_x = 0.0
	var steering_y = 0.0
	var force_x = 0.0
	var force_y = 0.0
	# For the game to set, if the brain has a Touching node.
	var touching = 0.0
	var contacts = 0.0
	# The rest is the brain's own.
	var group = 0
	var row = 0.0
	var serial = 0.0
	var key = 0.0
	${block(
    memories.map((name) => `var ${snakeCase(name)} = 0.0`),
    '\t',
  )}

# Some agents with one body. Those of a group that is not driven are only sensed, and the game moves them.
class ScurryGroup:
	var members = []
	var id
	var is_driven
	var key
	${block(
    BODY_FIELDS.map((field) => `var ${snakeCase(field)}`),
    '\t',
  )}
	var since_think = 0.0
	var added = 0.0

	func _init(group_id, driven, body):
		id = group_id
		is_driven = driven
		${block(
      ['key', ...BODY_FIELDS].map((field, index) => `${snakeCase(field)} = body[${index}]`),
      '\t\t',
    )}`;

const GRID = `
# Finds what is near a place. Space is cut into cells, which are folded onto about as many as there are items.
class ScurryGrid:
	var found_all = false
	var _items = []
	var _margin = 0.0
	var _period_x = 0.0
	var _period_y = 0.0
	var _side = 0
	var _per_unit_x = 0.0
	var _per_unit_y = 0.0
	var _cells = []

	func reset(items, margin, period_x, period_y):
		_items = items
		_margin = margin
		_period_x = period_x
		_period_y = period_y
		_side = 0

	# At least all that is within reach, each item once.
	func find(x, y, reach):
		var padded = reach + _margin + (abs(x) + abs(y) + _period_x + _period_y) * 0.000000001
		var found = _collect(x, y, padded * 1.000000001) if padded >= 0.0 else []
		found_all = found.size() == _items.size()
		return found

	func _collect(x, y, reach):
		if _side == 0:
			_build(reach)
		var left = floor((x - reach) * _per_unit_x)
		var top = floor((y - reach) * _per_unit_y)
		var columns = _span(floor((x + reach) * _per_unit_x) - left + 1.0)
		var first_column = _fold(left)
		var found = []
		for row in range(_span(floor((y + reach) * _per_unit_y) - top + 1.0)):
			var line = (_fold(top) + row) % _side * _side
			for column in range(columns):
				for item in _cells[line + (first_column + column) % _side]:
					found.append(item)
		return found

	func _build(reach):
		var farthest = 0.000000001
		for item in _items:
			if abs(item.x) + abs(item.y) > farthest:
				farthest = abs(item.x) + abs(item.y)
		var finest = (farthest + _period_x + _period_y) * 0.000001
		var size = reach if reach > finest else finest
		_side = int(sqrt(_items.size())) + 1
		_per_unit_x = _cells_per_unit(size, _period_x)
		_per_unit_y = _cells_per_unit(size, _period_y)
		_cells = []
		for _cell in range(_side * _side):
			_cells.append([])
		for item in _items:
			_cells[_fold(floor(item.y * _per_unit_y)) * _side + _fold(floor(item.x * _per_unit_x))].append(item)

	# A scene that wraps must hold a whole number of folds.
	func _cells_per_unit(size, period):
		if period == 0.0:
			return 1.0 / size
		var folds = floor(period / size / _side)
		return (folds if folds > 1.0 else 1.0) * _side / period

	func _span(cells):
		return int(cells) if cells < _side else _side

	func _fold(cell):
		var folded = cell - floor(cell / _side) * _side
		return int(folded) if folded >= 0.0 and folded < _side else 0`;

const helpersOf = (blueprint: Blueprint): string => {
  const { helpers, cells } = blueprint;
  const small = functionsText(
    blueprint.functions,
    dialect,
    (name, parameters) => `func ${name}(${parameters.join(', ')}):`,
  );
  return `
${small.join('\n')}
${only(helpers.has('agentAt'), '\nfunc _agent_at(row):\n\treturn _agents[int(row)]')}
${only(helpers.has('obstacleAt'), '\nfunc _obstacle_at(row):\n\treturn obstacles[int(row)] if row < obstacles.size() else {"x": 0.0, "y": 0.0, "radius": 0.0}')}
${only(helpers.has('wallAt'), '\nfunc _wall_at(row):\n\treturn _all_walls[int(row)] if row < _all_walls.size() else {"x": 0.0, "y": 0.0, "radius": 0.0, "along_x": 0.0, "along_y": 0.0, "solid": 0.0}')}
${only(helpers.has('waypointAt'), '\nfunc _waypoint_at(row):\n\treturn _waypoints[int(row) if row >= 0.0 and row < _waypoints.size() else 0]')}
${only(
  helpers.has('membersOf'),
  `
func _members_of(chosen):
	var members = []
	for index in chosen:
		members += groups[index].members
	return members`,
)}
${only(
  helpers.has('widest'),
  `
func _widest(circles):
	var most = 0.0
	for circle in circles:
		if circle.radius > most:
			most = circle.radius
	return most`,
)}
${only(
  helpers.has('legAt'),
  `
# The last waypoint of a stretch that starts no farther along than this.
func _leg_at(low, high, distance):
	while low < high:
		var middle = floor((low + high + 1.0) / 2.0)
		if _waypoints[int(middle)].start <= distance:
			low = middle
		else:
			high = middle - 1.0
	return low`,
)}
${only(
  helpers.has('hash'),
  `
func _scramble(bits):
	var first = ((bits ^ (bits >> 16)) * 0x21f0aaad) & 0xffffffff
	var second = ((first ^ (first >> 15)) * 0x735a2d97) & 0xffffffff
	return second ^ (second >> 15)

# Every random number comes from this.
func _hash(key, value):
	return _scramble(int(key) ^ _scramble((int(value) + 0x9e3779b9) & 0xffffffff)) * 1.0`,
)}

func _named(items, id):
	for item in items:
		if item.id == id:
			return item
	push_error("The project has no \\"%s\\"." % id)
	return null

# A leg from each point. The last of an open chain has no length.
func _legs_of(points, closed):
	var legs = []
	var start = 0.0
	for at in range(0, points.size() - 1, 2):
		var end = at + 2 if at + 3 < points.size() else (0 if closed else at)
		var across = points[end] - points[at]
		var down = points[end + 1] - points[at + 1]
		var length = sqrt(across * across + down * down)
		var along_x = across / length if length > 0.0 else 1.0
		var along_y = down / length if length > 0.0 else 0.0
		legs.append({"x": points[at] * 1.0, "y": points[at + 1] * 1.0, "along_x": along_x, "along_y": along_y, "length": length, "start": start})
		start += length
	return legs
${only(
  cells.length,
  `
func _cell_at(row, column):
	if _cells.get_size() == 0:
		_cells.data_array = Marshalls.base64_to_raw(CELLS.replace("\\r", "").replace("\\n", ""))
	_cells.seek(8 * (3 * int(row) + column))
	return _cells.get_double()

# x, y and the distance to the goal for each cell of the flow fields, as doubles.
const CELLS = """
${cells.join('\n')}"""`,
)}`;
};

function ofAgent(name: string, lines: readonly string[]): string {
  return `func _${name}(agent):
	${only(parts.usesGroup(lines), 'var group = groups[agent.group]')}
	${block(lines, '\t')}`;
}

export function printGdScript(blueprint: Blueprint): string {
  const { className, firstGroup, introduction, scene, groups, think, cells } = blueprint;
  const wraps = scene.edges === 'wrap';
  const example = [
    `  var brain = load("res://${snakeCase(className)}.gd").new()`,
    `  var agent = brain.add_agent("${firstGroup}", ${blueprint.middle}) # or brain.load_scene()`,
    '  brain.step() # once for each step of the game',
    '  print(agent.x, " ", agent.y)',
  ];
  return `${parts.commented(dialect, [...introduction, WHY_POWERS, '', ...example])}
${data(blueprint)}
${only(think.searches.length, GRID)}

# The length of a step in the project, in seconds.
const STEP = 1.0 / ${exactly(scene.stepsPerSecond)}
var settings = ScurrySettings.new()
var groups = [
	${block(
    groups.map(
      ({ id, isDriven, numbers }) => `ScurryGroup.new("${id}", ${isDriven}, [${numbersIn(dialect, numbers)}]),`,
    ),
    '\t',
  )}
]
var targets = [
	${block(
    scene.targets.map(
      ({ id, position: [x, y] }) => `{"id": "${id}", "x": ${signed(dialect, x)}, "y": ${signed(dialect, y)}},`,
    ),
    '\t',
  )}
]
# Each can be moved or resized in place.
var obstacles = []
# The player's direction, from -1 to 1 on each axis.
var keys_x = 0.0
var keys_y = 0.0
var time = 0.0
var steps = 0.0
var dt = STEP
var scale = ${exactly(scene.scale)}
var width = 0.0
var height = 0.0
var _drift = 0.0
var _agents = []
var _walls = []
var _edges = []
var _all_walls = []
var _waypoints = []
var _paths = [
	${block(
    scene.paths.map(({ id, closed = false }) => `{"id": "${id}", "closed": ${closed}, "points": []},`),
    '\t',
  )}
]
${[...think.searches.map(({ name }) => `var ${dialect.field(name)} = ScurryGrid.new()`), only(cells.length, 'var _cells = StreamPeerBuffer.new()')].join('\n')}

# It starts with the project's size, targets and paths, and with no agent, obstacle or wall.
func _init():
	set_size(${numbersIn(dialect, scene.size)})
	${block(parts.pathLines(blueprint, dialect, BRACKETS), '\t')}

# Adds the project's own obstacles, walls and agents.
func load_scene():
	${block(parts.loadingLines(blueprint, dialect, BRACKETS), '\t') || 'pass'}

func add_agent(group_id, x, y, velocity_x = 0.0, velocity_y = 0.0):
	var group = _named(groups, group_id)
	if group == null:
		return null
	var agent = ScurryAgent.new()
	agent.group = groups.find(group)
	agent.serial = group.added
	${only(blueprint.usesKey, 'agent.key = _hash(group.key, agent.serial)')}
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

# Tells it where the game has put an agent. Multiplying by 1.0 makes a whole number a double.
func place(agent, x, y, velocity_x, velocity_y):
	agent.x = x * 1.0
	agent.y = y * 1.0
	agent.velocity_x = velocity_x * 1.0
	agent.velocity_y = velocity_y * 1.0
	_face(agent)

func set_target(id, x, y):
	var target = _named(targets, id)
	if target != null:
		target.x = x * 1.0
		target.y = y * 1.0

# x, y and the radius for each.
func set_obstacles(circles):
	obstacles = []
	for at in range(0, circles.size() - 2, 3):
		obstacles.append({"x": circles[at] * 1.0, "y": circles[at + 1] * 1.0, "radius": circles[at + 2] * 1.0})

# x and y for each point.
func add_wall(points, closed = false):
	_cut(points, closed, 1.0, _walls)

func clear_walls():
	_walls = []

# ${wraps ? 'The scene wraps round at this size.' : "The scene's edges count as walls to avoid."}
func set_size(new_width, new_height):
	width = new_width * 1.0
	height = new_height * 1.0
	_edges = []
	${only(!wraps, `_cut([0.0, 0.0, width, 0.0, width, height, 0.0, height], true, ${decimal(Number(scene.edges === 'solid'))}, _edges)`)}

# x and y for each point.
func set_path(id, points):
	var changed = _named(_paths, id)
	if points.size() < 4:
		push_error("Give x and y for two points or more.")
	if changed == null or points.size() < 4:
		return
	changed.points = _legs_of(points, changed.closed)
	_waypoints = []
	for path in _paths:
		path.first = _waypoints.size() * 1.0
		path.count = path.points.size() * 1.0
		_waypoints += path.points
	_number(_waypoints)

func set_parameter(name, value):
	${block(parts.parameterLines(blueprint, dialect), '\t')}
	push_error("There is no parameter \\"%s\\" to set to %s." % [name, value])

func set_own_parameter(agent, name, value):
	${block(parts.ownParameterLines(blueprint, dialect), '\t')}
	push_error("Agent %d has no parameter \\"%s\\" to set to %s." % [agent.serial, name, value])

# A yes or no is 1 or 0.
func read_signal(agent, name):
	${block(parts.signalLines(blueprint, dialect), '\t')}
	push_error("Agent %d has no signal \\"%s\\"." % [agent.serial, name])
	return 0.0

# The driven agents think and move.
func step(seconds = STEP):
	steer(seconds)
	for group in groups:
		if group.is_driven:
			_move(group)

# They think, and none moves. The game applies each one's force, and calls place before the next.
func steer(seconds = STEP):
	dt = seconds
	time = steps * STEP + _drift
	_agents = []
	for group in groups:
		_agents += group.members
	_all_walls = _walls + _edges
	for items in [_agents, obstacles, _all_walls]:
		_number(items)
	for group in groups:
		if group.is_driven:
			_think(group)
	_drift += seconds - STEP
	steps += 1.0

# All think on the first step. After that a group's agents take turns.
func _think(group):
	var stride = 1 if steps == 0.0 else int(group.think_every)
	group.since_think = (stride if steps == 0.0 or stride < steps else steps) * dt
	${block(parts.preparingLines(blueprint), '\t')}

	for agent in group.members:
		if int(agent.serial - steps) % stride != 0:
			continue

		${block(think.body, '\t\t')}
		_limit(agent)

${ofAgent('limit', blueprint.limit)}

func _move(group):
	${block(blueprint.move.shared, '\t')}
	for agent in group.members:
		${block(blueprint.move.body, '\t\t')}
		_face(agent)
		${only(wraps, '_wrap(agent)')}

${ofAgent('face', blueprint.face)}

${only(wraps, ofAgent('wrap', blueprint.wrap))}

func _number(items):
	for row in range(items.size()):
		items[row].row = row * 1.0

# Adds a chain of wall to a list, as straight pieces.
func _cut(points, closed, solid, into):
	var legs = _legs_of(points, closed)
	if not closed:
		legs.pop_back()
	for leg in legs:
		var count = ${wraps ? `min(${MOST_PIECES_PER_LEG}, int(leg.length / ((width if width < height else height) * ${LONGEST_WRAPPED_PIECE})) + 1)` : 1}
		for piece in range(count):
			var middle = leg.length * (piece + 0.5) / count
			into.append({"x": leg.x + leg.along_x * middle, "y": leg.y + leg.along_y * middle, "radius": leg.length / count / 2.0, "along_x": leg.along_x, "along_y": leg.along_y, "solid": solid})
${helpersOf(blueprint)}
`;
}
