extends Node

func _ready():
	var brain = load("res://mouse_brain.gd").new()
	var mice = brain.groups[0]
	brain.set_path("route", [100, 200, 500, 300, 800, 200])
	brain.load_scene()
	brain.clear_walls()
	brain.add_wall([300, 100, 300, 200])
	brain.add_wall([500, 400, 600, 400, 600, 500], true)
	brain.set_size(900, 500)
	brain.set_obstacles([250, 280, 30])
	brain.obstacles[0].x = 240
	brain.add_agents("mice", [50, 50, 10, 0])
	var mouse = brain.add_agent("mice", 200, 270, 5, 0)
	brain.remove_agent(mice.members[0])
	brain.place(brain.groups[1].members[0], 400, 250, -20, 0)
	brain.set_target(brain.targets[0].id, 800, 270)
	brain.set_parameter("greed", 0.5)
	brain.set_own_parameter(mouse, "greed", 1.5)
	brain.settings.avoid_weight = 4.0
	mice.max_speed = 100.0
	brain.keys_x = 1.0
	for _step in range(100):
		brain.step()
	brain.step(2 * brain.STEP)
	brain.steer(0.02)
	var line = ""
	for value in [mouse.x, mouse.y, mouse.velocity_x, mouse.heading_y, mouse.steering_x, mouse.force_y, brain.read_signal(mouse, "scared"), brain.time, brain.width, mice.members.size()]:
		line += "%d " % int(value * 1e5)
	print(line)
