import { beforeAll, expect, test } from 'vitest';
import { exportCode, exportComponent } from '../../../src/export/export-brain.ts';
import { createSimulation } from '../../../src/index.ts';
import { example } from '../../support.ts';
import { runGodot } from '../players.ts';
import { describeWith, lastLine, workshop } from '../tools.ts';

const piper = example('games/piper');

const CHASE = `extends SceneTree
var driver = load("res://mouse_brain_driver.gd").new()
var flat = Node2D.new()
var solid = Spatial.new()
var gone = Node2D.new()
var frames = 0

func _initialize():
	var cheese = Node2D.new()
	cheese.name = "cheese"
	cheese.position = Vector2(100, 500)
	cheese.add_to_group("scurry_targets")
	root.add_child(cheese)
	flat.position = Vector2(100, 480)
	solid.translation = Vector3(100, 7, 200)
	for body in [flat, solid, gone]:
		driver.add_child(body)
	driver.set("numbers/wander_weight", 0.0)
	root.add_child(driver)

func _iteration(_delta):
	frames += 1
	if frames == 5:
		gone.free()
		flat.position = Vector2(100, 100)
	if frames == 60:
		var names = []
		for property in driver.get_property_list():
			names.append(property.name)
		var forward = -solid.global_transform.basis.z
		print(to_json([flat.position.x, flat.position.y, flat.rotation_degrees, solid.translation.y, solid.translation.z, forward.z, driver.agents.size(), "numbers/avoid_weight" in names]))
		quit()
`;

/** Prints the least and the greatest speed at which a cat that goes at 70 is sensed, and its speed once it has stopped. */
const sensedSpeed = (moving) => `extends SceneTree
class Cat extends Node2D:
	var speed = 70.0
	func ${moving}(delta):
		position.x += speed * delta

var driver = load("res://mouse_brain_driver.gd").new()
var cat = Cat.new()
var speeds = []

func _initialize():
	cat.add_to_group("cats")
	root.add_child(cat)
	root.add_child(driver)

func _iteration(_delta):
	speeds.append(round(driver.agents[cat].velocity_x) if driver.agents.has(cat) else 0)
	if speeds.size() == 60:
		cat.speed = 0.0
	if speeds.size() == 70:
		print(to_json([speeds.slice(10, 55).min(), speeds.slice(10, 55).max(), speeds.back()]))
		quit()
`;

/** Prints how many obstacles there are with one node among them and without, and whether a mouse that is no child moved. */
const LEVEL = `extends SceneTree
var driver = load("res://mouse_brain_driver.gd").new()
var rock = Node2D.new()
var mouse = Node2D.new()
var counts = []

func _initialize():
	driver.load_level = true
	rock.add_to_group("scurry_obstacles")
	mouse.add_to_group("mice")
	for node in [rock, mouse, driver]:
		root.add_child(node)

func _iteration(_delta):
	counts.append(driver.brain.obstacles.size())
	if counts.size() == 5:
		rock.free()
	if counts.size() == 10:
		print(to_json([counts[4], counts[9], mouse.position != Vector2()]))
		quit()
`;

describeWith(['godot3-server'], "Godot 3's component", () => {
  const shop = workshop();
  const play = async (scene, framesPerSecond = 60) =>
    JSON.parse(lastLine(await runGodot(shop, scene, '--fixed-fps', String(framesPerSecond))));

  beforeAll(() => {
    const contents = { brain: 'mouse' };
    for (const { name, text } of [exportCode(piper, contents, 'gdscript'), exportComponent(piper, contents, 'godot3')])
      shop.write(name, text);
  });

  test('drives its 2D and 3D children towards a target, lets the game move or free one, and lists the weights', async () => {
    const [x, y, degrees, height, z, forward, ...rest] = await play(CHASE);
    expect([x, degrees, height, forward, ...rest]).toEqual([100, expect.closeTo(90), 7, expect.closeTo(1), 2, true]);
    expect(Math.min(y - 100, z - 200, 300 - y)).toBeGreaterThan(30);
  });

  test("adds nodes to the project's obstacles, and drives a node in a Godot group of a group's name", async () => {
    const own = createSimulation(piper).obstacles().length;
    expect(await play(LEVEL)).toEqual([own + 1, own, true]);
  });

  test.each([
    ['_process', 25],
    ['_process', 144],
    ['_physics_process', 25],
    ['_physics_process', 144],
  ])('senses a steady speed of a body moved in %s, at %d frames a second', async (moving, framesPerSecond) => {
    expect(await play(sensedSpeed(moving), framesPerSecond)).toEqual([70, 70, 0]);
  });
});

test("Godot 4's component gives its properties as the typed array that Godot 4.7 asks for", () => {
  const { text } = exportComponent(piper, { brain: 'mouse' }, 'godot4');
  expect(text).toMatch(/_get_property_list\(\) -> Array\[Dictionary\]:\n.*\n\tvar properties: Array\[Dictionary\]/);
});
