# Runs the exports that InGodotTest has put in this project, and writes what it measures to measured.json.
extends SceneTree

const TICK: float = 1.0 / 60.0

var measured: Dictionary = {"ran": [], "pasted": []}


func _initialize() -> void:
	root.size = Vector2i(240, 135)
	root.content_scale_size = Vector2i(240, 135)
	await process_frame
	await pictures()
	for name: String in ["shake", "harsh", "looped"]:
		shake(name)
	await own_camera()
	two_enemies()
	horn()
	chain()
	await player()
	await run_everything()
	FileAccess.open("res://measured.json", FileAccess.WRITE).store_string(JSON.stringify(measured, "", true, true))
	quit()


func frames(count: int) -> void:
	for frame: int in count:
		await RenderingServer.frame_post_draw


func viewing(node: Node, size: Vector2i) -> SubViewport:
	var view: SubViewport = SubViewport.new()
	view.size = size
	view.transparent_bg = true
	view.disable_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.add_child(node)
	root.add_child(view)
	return view


func photograph(node: Node, size: Vector2i, file: String) -> void:
	var view: SubViewport = viewing(node, size)
	await frames(20)
	view.get_texture().get_image().save_png("res://" + file)
	view.queue_free()


func pictures() -> void:
	var demo: Node
	for tree: String in ["tree", "coarse"]:
		demo = load("res://%s/demo.tscn" % tree).instantiate()
		demo.get_node("Backdrop").hide()
		await photograph(demo, Vector2i(480, 270), tree + ".png")
		measured[tree] = Engine.get_frames_drawn() + 1

	for way: String in ["", "-material", "-script"]:
		var sprite: Sprite2D = load("res://own/effect.tscn").instantiate()
		sprite.centered = false
		if way == "-material":
			sprite.material = load("res://pasted/own-shader.tres")
		elif way == "-script":
			sprite.material = null
			sprite.set_script(load("res://pasted/own.gd"))
		await photograph(sprite, Vector2i(32, 24), "own%s.png" % way)

	var tuft: Sprite2D = load("res://tuft/tree.tscn").instantiate()
	tuft.position = Vector2(16, 24)
	await photograph(tuft, Vector2i(32, 24), "tuft.png")
	await photograph(load("res://inverted/demo.tscn").instantiate(), Vector2i(960, 540), "inverted.png")

	demo = load("res://dots/demo.tscn").instantiate()
	demo.get_node("Backdrop").hide()
	demo.get_node("Tree/Bark").hide()
	demo.get_node("Tree").texture = null
	var leaves: GPUParticles2D = demo.get_node("Tree/FlyingLeaves")
	leaves.use_fixed_seed = true
	var view: SubViewport = viewing(demo, Vector2i(480, 270))
	for life: int in 6:
		leaves.seed = 1000 * life
		leaves.restart(true)
		await frames(3)
		view.get_texture().get_image().save_png("res://dots-%d.png" % life)
	measured.emitter = [leaves.global_position.x, leaves.global_position.y]
	view.queue_free()


func shake(name: String) -> void:
	var camera: Camera2D = load("res://%s/shake_camera.tscn" % name).instantiate()
	measured[name] = []
	for tick: int in 900:
		if tick <= 40 and tick % 10 == 0:
			camera.hit()
		camera.step(TICK)
		measured[name] += [camera.offset.x, camera.offset.y, camera.rotation_degrees]
	camera.free()


# The script alone, on a camera that has an offset and a turned parent. Each row is the offset and the screen's turn.
func own_camera() -> void:
	var camera: Camera2D = Camera2D.new()
	camera.offset = Vector2(7, -3)
	camera.set_script(load("res://shake/shake_camera.gd"))
	var parent: Node2D = Node2D.new()
	parent.rotation = 1.0
	parent.add_child(camera)
	var view: SubViewport = viewing(parent, Vector2i(8, 8))
	camera.set_physics_process(false)
	measured.own_camera = []
	for tick: int in 300:
		if tick <= 40 and tick % 10 == 0:
			camera.hit()
		camera.step(TICK)
		camera.force_update_scroll()
		measured.own_camera += [camera.offset.x - 7, camera.offset.y + 3, -rad_to_deg(view.canvas_transform.get_rotation())]
	camera.offset = Vector2(-20, 5)
	camera.step(TICK)
	measured.resting = [camera.offset.x, camera.offset.y, camera.rotation, int(camera.ignore_rotation)]
	view.queue_free()
	await frames(1)


func two_enemies() -> void:
	var scene: PackedScene = load("res://own/effect.tscn")
	var hit: Sprite2D = scene.instantiate()
	var other: Sprite2D = scene.instantiate()
	hit.material.set_shader_parameter("count", 99)
	measured.counts = [hit.material.get_shader_parameter("count"), other.material.get_shader_parameter("count")]
	hit.free()
	other.free()


# Through its parent's real turns, as in a game.
func horn() -> void:
	var creature: Node = load("res://noodlebonk/noodlebonk.tscn").instantiate()
	root.add_child(creature)
	var body: Node2D = creature.get_node("%Body")
	var antenna: Node2D = body.get_node("Antenna1")
	var base: float = antenna.rotation_degrees
	measured.horn = []
	for tick: int in 200:
		body.rotation_degrees += 25.0 * sin(tick / 9.0)
		antenna.adjustment = 0.0 if tick < 100 else 12.0
		antenna._physics_process(TICK)
		measured.horn.append(antenna.rotation_degrees - base)
	creature.free()


func chain() -> void:
	var worm: Node = load("res://squirmer/worm.tscn").instantiate()
	measured.chain = []
	for tick: int in 300:
		worm.step(3.0 * tick, 40.0 * sin(tick / 12.0), TICK)
		measured.chain += [worm.joint(24).x, worm.joint(24).y, worm.top_alpha(7)]
	worm.free()


# A jump's height, the metres of a second's walk, the yaw after it, and the slip in a second on the platform.
func player() -> void:
	var demo: Node = load("res://rigid_player/demo.tscn").instantiate()
	var body: RigidBody3D = demo.get_node("RigidPlayer")
	var camera: Camera3D = body.get_node("Camera")
	root.add_child(demo)
	# It goes on following, but nothing is drawn.
	camera.clear_current(false)
	body.reads_keys = false
	await frames(30)
	var rest: Vector3 = body.position
	var peak: float = 0.0
	var look: Node3D = body.get_node("Look")
	var arms: float = 0.0
	var lowest: float = 1.0
	body.jump()
	for tick: int in 60:
		await frames(1)
		arms = maxf(arms, rad_to_deg(look.get_node("Torso/LeftArm").basis.y.angle_to(Vector3.UP)))
		lowest = minf(lowest, look.scale.y)
		peak = maxf(peak, body.position.y - rest.y)
	body.walk = Vector3.RIGHT
	await frames(5)
	var from: float = body.position.x
	var legs: float = 0.0
	for tick: int in 60:
		await frames(1)
		legs = maxf(legs, look.get_node("LeftLeg").rotation_degrees.x)
	measured.player = [peak, body.position.x - from, body.rotation_degrees.y]
	measured.courier = [arms, legs, lowest]
	var focus: Vector3 = camera.global_position - 9.0 * camera.global_basis.z
	measured.follow = [camera.global_rotation_degrees.x, camera.global_rotation_degrees.y, body.position.x - focus.x, body.position.z - focus.z]
	var platform: Node3D = demo.get_node("Platform")
	body.walk = Vector3.ZERO
	# A move made after the drawing would be undone by the next physics step.
	await process_frame
	body.position = platform.position + Vector3(0.0, 1.1, 0.0)
	await frames(20)
	from = body.position.x - platform.position.x
	await frames(60)
	measured.player.append(body.position.x - platform.position.x - from)
	demo.free()


func run_everything() -> void:
	for folder: String in DirAccess.get_directories_at("res://"):
		if FileAccess.file_exists("res://%s/demo.tscn" % folder):
			root.add_child(load("res://%s/demo.tscn" % folder).instantiate())
			measured.ran.append(folder)
	var holder: Node2D = Node2D.new()
	root.add_child(holder)
	for file: String in DirAccess.get_files_at("res://pasted"):
		if file.get_extension() in ["gd", "tres"]:
			holder.add_child(pasted(load("res://pasted/" + file)))
			measured.pasted.append(file)
	for file: String in DirAccess.get_files_at("res://sheet"):
		if file.get_extension() == "tres":
			var animated: AnimatedSprite2D = AnimatedSprite2D.new()
			var sheet: SpriteFrames = load("res://sheet/" + file)
			animated.sprite_frames = sheet
			root.add_child(animated)
			animated.play()
			var visible: bool = not sheet.get_frame_texture("default", 4).get_image().is_invisible()
			measured.sheet = [sheet.get_frame_count("default"), sheet.get_animation_speed("default"), int(visible)]
	await frames(120)


func pasted(resource: Resource) -> Node:
	var base: StringName = resource.get_instance_base_type() if resource is Script else &"CanvasItem"
	var node: Node = ClassDB.instantiate(&"Sprite2D" if base == &"CanvasItem" else base)
	if node is Sprite2D:
		node.texture = load("res://tree/leaves.png")
	node.set("script" if resource is Script else "material", resource)
	return node
