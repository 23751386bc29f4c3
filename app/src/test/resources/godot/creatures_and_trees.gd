# Runs the exports that CreaturesAndTreesInGodotTest has put in this project, all at once, and writes measured.json.
extends SceneTree

const FRAME: Vector2i = Vector2i(480, 270)

var measured: Dictionary = {}
var running: int = 0


func _initialize() -> void:
	root.size = Vector2i(64, 64)
	await process_frame
	var jobs: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json"))
	for name: String in jobs.looks:
		start(replay.bind(name, jobs.looks[name]))
	for job: Callable in [hop, bump, wander, squash, leaves, trees]:
		start(job)
	while running > 0:
		await frames(1)
	FileAccess.open("res://measured.json", FileAccess.WRITE).store_string(JSON.stringify(measured, "", true, true))
	quit()


func start(job: Callable) -> void:
	running += 1
	await job.call()
	running -= 1


func frames(count: int) -> void:
	for frame: int in count:
		await RenderingServer.frame_post_draw


# In a world of its own, which is drawn only for a photograph.
func stage(scene: String, at: Vector2) -> Node2D:
	var view: SubViewport = SubViewport.new()
	view.size = FRAME
	view.transparent_bg = true
	view.disable_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_DISABLED
	var node: Node2D = load("res://%s.tscn" % scene).instantiate()
	node.position = at
	view.add_child(node)
	root.add_child(view)
	return node


# Takes the next frame.
func photograph(node: Node, file: String) -> void:
	var view: SubViewport = node.get_viewport()
	view.render_target_update_mode = SubViewport.UPDATE_ONCE
	await frames(1)
	view.get_texture().get_image().save_png("res://%s.png" % file)


func wall(beside: Node, at: Vector2, normal: Vector2) -> void:
	var shape: CollisionShape2D = CollisionShape2D.new()
	shape.shape = WorldBoundaryShape2D.new()
	shape.shape.normal = normal
	var body: StaticBody2D = StaticBody2D.new()
	body.position = at
	body.collision_layer = 16
	body.collision_mask = 0
	body.add_child(shape)
	beside.add_sibling(body)


# The look alone, given what our creature's body did in each tick.
func replay(name: String, job: Dictionary) -> void:
	var look: Node2D = stage(name + "/noodlebonk", Vector2.ZERO)
	var horn: Node = look.get_node_or_null("%Body/Antenna1")
	var ticks: Array = job.ticks
	look.body_angle = ticks[0].body_angle
	look._angle_was = look.body_angle
	measured[name] = []
	for tick: int in range(1, ticks.size()):
		await physics_frame
		var now: Dictionary = ticks[tick]
		var place: Vector2 = Vector2(now.x, now.y)
		look.position = place.snapped(Vector2.ONE * look.PIXEL)
		look.velocity = (place - Vector2(ticks[tick - 1].x, ticks[tick - 1].y)) * 60.0
		look.body_angle = now.body_angle
		look.mirrored = now.facing < 0
		look.grounded = now.grounded > 0
		if now.jumps > ticks[tick - 1].jumps:
			look.jump()
		if float(tick) in job.photographs:
			await photograph(look, "%s-%d" % [name, tick])
		else:
			await frames(1)
		var weights: Vector3 = look.get_node("%Poses").weights
		measured[name].append([weights.x, weights.y, weights.z, horn.angle if horn else 0.0])
	look.queue_free()


func on_a_floor(by_itself: bool) -> RigidBody2D:
	var creature: RigidBody2D = stage("hopper/hopping_noodlebonk", Vector2(0, -20))
	creature.get_node("Wander").by_itself = by_itself
	wall(creature, Vector2.ZERO, Vector2.UP)
	return creature


func hop() -> void:
	var creature: RigidBody2D = on_a_floor(false)
	var poses: Node = creature.get_node("Look").get_node("%Poses")
	await frames(30)
	var rest: Vector2 = creature.position
	creature.jump(-1.0)
	await frames(20)
	var aloft: Dictionary = {"speed": creature.linear_velocity.x, "up": poses.weights.y, "mirrored": creature.get_node("Look").mirrored}
	var peak: float = 0.0
	for tick: int in 180:
		await frames(1)
		peak = maxf(peak, rest.y - creature.position.y)
	measured.hop = {"height": peak, "aloft": aloft, "rest": poses.weights.x, "tilt": creature.rotation_degrees, "lying": -rest.y}
	creature.queue_free()


func bump() -> void:
	var creature: RigidBody2D = on_a_floor(false)
	wall(creature, Vector2(110, 0), Vector2.LEFT)
	measured.bumps = []
	creature.bumped.connect(func() -> void: measured.bumps.append(creature.position.x))
	await frames(20)
	creature.jump(1.0)
	await frames(120)
	creature.queue_free()


func wander() -> void:
	var creature: RigidBody2D = on_a_floor(true)
	measured.hops = 0
	for tick: int in 230:
		var was: float = creature.linear_velocity.y
		await frames(1)
		measured.hops += int(was > -200.0 and creature.linear_velocity.y < -300.0)
	creature.queue_free()


func squash() -> void:
	var look: Node2D = stage("hopper/noodlebonk", Vector2(240, 136))
	look.get_node("%Eyes").hide()
	look.mirrored = true
	await frames(2)
	await photograph(look, "round")
	look.squash(Vector2.LEFT, 0.3)
	await photograph(look, "squashed")
	look.throw_stars(Vector2(160, 60), Vector2.RIGHT)
	await frames(12)
	look.position.x += 20.0
	await photograph(look, "stars")
	look.queue_free()


func leaves() -> void:
	var tree: Sprite2D = stage("gusts/shedding_tree", Vector2(140, 235))
	var other: Sprite2D = stage("gusts/shedding_tree", Vector2(140, 235))
	for each: Sprite2D in [tree, other]:
		each.texture = null
		each.get_node("Bark").hide()
		# Particles that nobody sees stand still.
		each.get_viewport().render_target_update_mode = SubViewport.UPDATE_ALWAYS
	for tick: int in range(1, 201):
		await frames(1)
		if tick % 100 == 0:
			tree.get_viewport().get_texture().get_image().save_png("res://gusts-%d.png" % tick)
	other.get_viewport().get_texture().get_image().save_png("res://other-gusts.png")
	tree.get_viewport().queue_free()
	other.get_viewport().queue_free()


func trees() -> void:
	await frames(10)
	for number: int in 3:
		var tree: Node2D = stage("whole/tree", Vector2(240, 235))
		await photograph(tree, "whole-%d" % number)
		measured["whole-%d" % number] = Engine.get_frames_drawn() + 1
		measured["phase-%d" % number] = tree.material.get_shader_parameter("tree_phase")
