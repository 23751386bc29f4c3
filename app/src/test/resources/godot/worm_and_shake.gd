# Plays the exports of WormAndShakeInGodotTest as a game would, and writes what it measures to measured.json.
extends SceneTree

const TICKS: int = 240

var measured: Dictionary = {}
var tick: int = 0
# Each is called with the tick: before the physics step, and once the frame is drawn.
var before: Array[Callable] = []
var after: Array[Callable] = []


# Writes its offset and its rotation in each frame, in one of the ways that games do.
class ScriptedCamera:
	extends Camera2D

	var way: String

	func _process(_delta: float) -> void:
		position.x += 2.0
		if way == "sets":
			offset = Vector2(0.3 * position.x, -4.0)
			rotation = 0.001 * position.x
		elif way == "eases":
			offset = offset.lerp(Vector2(40.0, 10.0), 0.05)
			rotation = lerpf(rotation, 0.2, 0.05)

	func _physics_process(_delta: float) -> void:
		if way == "adds":
			offset.x += 0.25


func _initialize() -> void:
	await process_frame
	for name: String in ["stock", "own"]:
		worm(name, name, Transform2D.IDENTITY)
	worm("stock", "under_parent", Transform2D(0.7, Vector2(-2, 2), 0.0, Vector2(900, -300)))
	hit_areas()
	for way: String in ["sets", "eases", "adds"]:
		shake("aimed", way)
	shake("snapped", "sets")
	shakes_freed()
	for folder: String in ["stock", "own"]:
		root.add_child(load("res://%s/demo.tscn" % folder).instantiate())
	while tick < TICKS:
		await physics_frame
		for each: Callable in before:
			each.call()
		await RenderingServer.frame_post_draw
		for each: Callable in after:
			each.call()
		tick += 1
	FileAccess.open("res://measured.json", FileAccess.WRITE).store_string(JSON.stringify(measured, "", true, true))
	quit()


func viewing(node: Node, size: Vector2i = Vector2i(8, 8)) -> SubViewport:
	var view: SubViewport = SubViewport.new()
	view.size = size
	view.disable_3d = true
	view.add_child(node)
	root.add_child(view)
	return view


# A row has each joint of the body and of the tentacles, in the scene's pixels.
func worm(folder: String, name: String, placed: Transform2D) -> void:
	var node: Node2D = load("res://%s/worm.tscn" % folder).instantiate()
	var parent: Node2D = Node2D.new()
	parent.transform = placed
	var view: SubViewport = viewing(parent, Vector2i(480, 270))
	view.transparent_bg = true
	view.canvas_transform = Transform2D.IDENTITY.scaled(Vector2.ONE / node.stock_size)
	var to_world: Transform2D = Transform2D.IDENTITY.scaled(Vector2.ONE * node.stock_size * absf(placed.get_scale().x))
	node.target = Node2D.new()
	view.add_child(node.target)
	measured[name] = []
	before.append(func() -> void:
		if tick == 0:
			parent.add_child(node)
			node.place(to_world * Vector2(318, 122), deg_to_rad(-18.0))
		if tick == 100:
			node.lunge()
		if tick == TICKS - 1:
			view.render_target_update_mode = SubViewport.UPDATE_ONCE
		node.target.position = to_world * Vector2(400 - tick, 60 + tick % 120))
	after.append(func() -> void:
		var joints: Array = range(node.segments + 1).map(node.joint)
		for each: int in 4 * 13 if node.has_node("Tentacles") else 0:
			joints.append(node.get_node("Tentacles").joint(floori(each / 13.0), each % 13))
		for joint: Vector2 in joints:
			measured[name].append_array([joint.x / to_world.x.x, joint.y / to_world.x.x])
		if tick == TICKS - 1:
			view.get_texture().get_image().save_png("res://%s.png" % name))


# A still worm at twice its size, and a shot that visits each of its joints and the space beside it.
func hit_areas() -> void:
	var node: Node2D = load("res://own/worm.tscn").instantiate()
	node.scale = Vector2(2, 2)
	node.position = Vector2(500, 70)
	node.joint_length = 30.0
	node.segments = 6
	node.taper = 0.0
	node.head_animated = false
	node.hit_layer = 4
	node.hit_mask = 6
	var shot: Area2D = Area2D.new()
	shot.collision_layer = 2
	shot.collision_mask = 4
	shot.add_child(CollisionShape2D.new())
	shot.get_child(0).shape = CircleShape2D.new()
	shot.get_child(0).shape.radius = 0.5
	viewing(node).add_child(shot)
	measured.merge({"signalled": [], "found": [], "head_edge": []})
	node.segment_area_entered.connect(func(index: int, _area: Area2D) -> void: measured.signalled.append(index))
	shot.area_entered.connect(func(area: Area2D) -> void:
		measured.found.append(area.get_meta("segment") if area.get_meta("worm") == node else -1))
	after.append(func() -> void:
		var visit: int = floori(tick / 4.0)
		if visit <= 6:
			shot.position = node.joint(6 - visit)
		elif visit <= 8:
			if tick % 4 == 3:
				measured.head_edge.append(int(shot.has_overlapping_areas()))
			shot.position = node.joint(0) + Vector2(0, -17 if visit == 7 else -23)
		elif visit == 9:
			node.segments = 2
		else:
			measured.areas_left = [0, 1, 2, 3].map(func(index: int) -> int: return int(node.hit_area(index) != null)))


func scripted(way: String) -> Camera2D:
	var camera: ScriptedCamera = ScriptedCamera.new()
	camera.way = way
	camera.ignore_rotation = way == "adds"
	camera.position_smoothing_enabled = way == "adds"
	camera.zoom = Vector2(3, 3) if way == "eases" else Vector2.ONE
	before.append(func() -> void:
		if tick == 0:
			viewing(camera))
	return camera


# What the screen shows, against a camera that has the same script and no shake: pixels, and degrees.
func apart(camera: Camera2D, twin: Camera2D) -> Array:
	var shown: Transform2D = camera.get_canvas_transform().affine_inverse()
	var plain: Transform2D = twin.get_canvas_transform().affine_inverse()
	var moved: Vector2 = (shown * Vector2(4, 4) - plain * Vector2(4, 4)) * camera.zoom
	return [moved.x, moved.y, rad_to_deg(shown.get_rotation() - plain.get_rotation())]


func shake(folder: String, way: String) -> void:
	var camera: Camera2D = scripted(way)
	var twin: Camera2D = scripted(way)
	var node: Node = load("res://%s/shake.tscn" % folder).instantiate()
	camera.add_child(node)
	var name: String = folder + " " + way
	measured[name] = []
	before.append(func() -> void:
		if tick <= 40 and tick % 10 == 0:
			if folder == "aimed":
				node.hit(1.5, Vector2(-0.48, 0.36))
			else:
				node.hit())
	after.append(func() -> void: measured[name].append_array(apart(camera, twin)))


# Two on one camera, each freed in the middle of its shake.
func shakes_freed() -> void:
	var camera: Camera2D = scripted("adds")
	var twin: Camera2D = scripted("adds")
	for each: int in 2:
		camera.add_child(load("res://aimed/shake.tscn").instantiate())
		camera.get_child(each).hit(2.0, Vector2.DOWN)
	after.append(func() -> void:
		if tick == 0:
			measured.two = apart(camera, twin)
		elif tick in [5, 9]:
			camera.get_child(0).free()
		if tick == 9:
			measured.freed = apart(camera, twin) + [int(camera.ignore_rotation), camera.get_meta_list().size()])
