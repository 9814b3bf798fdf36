import { expect, test } from 'vitest';
import { exportCode, exportComponent } from '../../../src/export/export-brain.ts';
import { example } from '../../support.ts';
import { runGodot } from '../players.ts';
import { describeWith, lastLine, workshop } from '../tools.ts';

const piper = example('games/piper');

const GODOT_SCENE = `extends SceneTree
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

describeWith(['godot3-server'], "Godot 3's component", () => {
  const shop = workshop();

  test('drives its 2D and 3D children towards a target, lets the game move or free one, and lists the weights', async () => {
    for (const { name, text } of [
      exportCode(piper, { brain: 'mouse' }, 'gdscript'),
      exportComponent(piper, { brain: 'mouse' }, 'godot3'),
    ])
      shop.write(name, text);
    const [x, y, degrees, height, z, forward, ...rest] = JSON.parse(
      lastLine(await runGodot(shop, GODOT_SCENE, '--fixed-fps', '60')),
    );
    expect([x, degrees, height, forward, ...rest]).toEqual([100, expect.closeTo(90), 7, expect.closeTo(1), 2, true]);
    expect(Math.min(y - 100, z - 200, 300 - y)).toBeGreaterThan(30);
  });
});
