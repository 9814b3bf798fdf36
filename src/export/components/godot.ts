import { only } from '../lines.ts';
import { snakeCase } from '../names.ts';
import type { Driven } from './driven.ts';

/** What Godot 3 and 4 spell differently. */
const FLAVOURS = {
  3: {
    tool: 'tool',
    exported: 'export',
    isInEditor: 'Engine.editor_hint',
    real: 'TYPE_REAL',
    spatial: 'Spatial',
    frameSignal: 'idle_frame',
    callable: (method: string): string => `self, "${method}"`,
    propertyList: 'Array',
  },
  4: {
    tool: '@tool',
    exported: '@export',
    isInEditor: 'Engine.is_editor_hint()',
    real: 'TYPE_FLOAT',
    spatial: 'Node3D',
    frameSignal: 'process_frame',
    callable: (method: string): string => method,
    propertyList: 'Array[Dictionary]',
  },
};

const FREE_GONE = `
	_free_gone()

# The node of an agent that has left or been caught is freed.
func _free_gone():
	for news in brain.events:
		if news.type == ScurryBrain.EventType.LEFT or news.type == ScurryBrain.EventType.CAUGHT:
			for body in agents.keys():
				if agents[body] == news.agent:
					agents.erase(body)
					body.get_parent().remove_child(body)
					body.queue_free()`;

/** It names none of the brain's numbers, so a new export needs no new component. */
export function godotComponent(
  { className, group, loadsLevel, removesAgents }: Driven,
  version: keyof typeof FLAVOURS,
): string {
  const { tool, exported, isInEditor, real, spatial, frameSignal, callable, propertyList } = FLAVOURS[version];
  const file = `${snakeCase(className)}.gd`;
  return `# Drives this node's children by ${file}, in Godot ${version}. This file is yours to change: a new export leaves it alone.
# A Node2D faces right. A ${spatial} moves on the ground, and faces along -z. The scene's top left corner is the origin.
${tool}
extends Node

const ScurryBrain = preload("${file}")
const PREFIX = "numbers/"

# The project's group that the children are in.
${exported} var group_id = "${group}"
# How many of Godot's units one of the project's is.
${exported} var unit_size = 1.0
# Starts with the project's own walls and obstacles.
${exported} var load_level = ${loadsLevel}
# Each node in this Godot group is the target that has its name.
${exported} var target_group = "scurry_targets"
# Each node in this one is a circle: obstacle_radius, in Godot's units, times its scale along x.
${exported} var obstacle_group = "scurry_obstacles"
${exported} var obstacle_radius = 16.0

var brain = ScurryBrain.new()
# The agent of each child, and of each node in a Godot group that is named after one of the project's.
var agents = {}
# Where each child was last put. One that is found elsewhere was moved by the game.
var _shown = {}
# Each body that is only sensed, with its agent and where it began this frame. And how fast each agent moved in the last.
var _frame_starts = []
var _frame_seconds = 0.0
var _frame_velocities = {}

func _ready():
	if ${isInEditor}:
		return
	if load_level:
		brain.load_level()
	get_tree().connect("${frameSignal}", ${callable('_begin_frame')})
	get_tree().connect("physics_frame", ${callable('_end_frame')})

func _physics_process(delta):
	if ${isInEditor}:
		return
	_enrol()
	_sense(delta)
	brain.step(delta)
	_shown = {}
	for body in agents:
		if brain.groups[agents[body].group].is_driven:
			_show(body, agents[body])
			_shown[body] = _place_of(body)${only(removesAgents, FREE_GONE)}

func _enrol():
	var present = {}
	for body in get_children():
		if body is Node2D or body is ${spatial}:
			present[body] = group_id
	for group in brain.groups:
		for body in get_tree().get_nodes_in_group(group.id):
			present[body] = group.id
	var kept = {}
	for body in present:
		var is_known = agents.has(body) and brain.groups[agents[body].group].id == present[body]
		kept[body] = agents[body] if is_known else brain.add_agent(present[body], _place_of(body).x, _place_of(body).y)
		if kept[body] == null:
			kept.erase(body)
	var staying = {}
	for agent in kept.values():
		staying[agent] = true
	for agent in agents.values():
		if not staying.has(agent):
			brain.remove_agent(agent)
	agents = kept

func _sense(delta):
	for body in get_tree().get_nodes_in_group(target_group):
		brain.set_target(str(body.name), _place_of(body).x, _place_of(body).y)
	_sense_obstacles()
	for body in agents:
		var agent = agents[body]
		var place = _place_of(body)
		if brain.groups[agent.group].is_driven:
			if _shown.get(body, place) != place:
				brain.place(agent, place.x, place.y, agent.velocity_x, agent.velocity_y)
		elif _frame_velocities.has(agent):
			# It moves in _process, so some steps see two of its moves and some none.
			brain.place(agent, place.x, place.y, _frame_velocities[agent].x, _frame_velocities[agent].y)
		else:
			brain.place(agent, place.x, place.y, (place.x - agent.x) / delta, (place.y - agent.y) / delta)

# They join the obstacles that the brain has from the project or from code.
func _sense_obstacles():
	var circles = []
	for circle in brain.obstacles:
		if not circle.has("is_node"):
			circles.append(circle)
	for body in get_tree().get_nodes_in_group(obstacle_group):
		var radius = obstacle_radius * abs(body.scale.x) / unit_size
		circles.append({"x": _place_of(body).x, "y": _place_of(body).y, "radius": radius, "row": circles.size(), "is_node": true})
	brain.obstacles = circles

func _begin_frame():
	_end_frame()
	_frame_seconds = get_process_delta_time()
	for body in agents:
		if _is_present(body) and not brain.groups[agents[body].group].is_driven:
			_frame_starts.append({"body": body, "agent": agents[body], "place": _place_of(body)})

func _end_frame():
	if _frame_seconds > 0.0:
		_frame_velocities = {}
		for start in _frame_starts:
			if _is_present(start.body) and _place_of(start.body) != start.place:
				_frame_velocities[start.agent] = (_place_of(start.body) - start.place) / _frame_seconds
	_frame_starts = []
	_frame_seconds = 0.0

func _is_present(body):
	return is_instance_valid(body) and body.is_inside_tree()

func _show(body, agent):
	if body is Node2D:
		body.global_position = Vector2(agent.x, agent.y) * unit_size
		body.global_rotation = atan2(agent.facing_y, agent.facing_x)
	else:
		body.global_transform.origin = Vector3(agent.x * unit_size, body.global_transform.origin.y, agent.y * unit_size)
		body.rotation.y = atan2(-agent.facing_x, -agent.facing_y)

func _place_of(body):
	if body is Node2D:
		return body.global_position / unit_size
	return Vector2(body.global_transform.origin.x, body.global_transform.origin.z) / unit_size

# The brain's numbers, in the inspector. Only one that is changed there is saved, so the rest follow a new export.
func _get_property_list() -> ${propertyList}:
	var exported = ScurryBrain.new().settings
	var properties: ${propertyList} = []
	for property in exported.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			var is_changed = brain.settings.get(property.name) != exported.get(property.name)
			properties.append({"name": PREFIX + property.name, "type": ${real}, "usage": PROPERTY_USAGE_DEFAULT if is_changed else PROPERTY_USAGE_EDITOR})
	return properties

func _get(property):
	return brain.settings.get(str(property).trim_prefix(PREFIX)) if str(property).begins_with(PREFIX) else null

func _set(property, value):
	if not str(property).begins_with(PREFIX):
		return false
	brain.settings.set(str(property).trim_prefix(PREFIX), value)
	return true
`;
}
