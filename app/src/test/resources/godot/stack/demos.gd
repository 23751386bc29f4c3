## Plays each demo of jobs.json at 60 frames a second, and saves the frames that it asks for.
extends SceneTree


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		await _play(job)
	var eases: Array = []
	for transition: int in 12:
		for side: int in 4:
			for step: int in range(1, 40):
				eases.append(Tween.interpolate_value(0.0, 1.0, step / 40.0, 1.0, transition, side))
	var draws: Array = []
	var generator: RandomNumberGenerator = RandomNumberGenerator.new()
	for seed_of: int in [0, 1, -5, 1234567890123]:
		generator.seed = seed_of
		draws.append_array([generator.randi(), generator.randi(), generator.randi()])
	var checks: Object = load("res://in_game.gd").new()
	var measured: Dictionary = await checks.run(self)
	measured.merge({"eases": eases, "draws": draws})
	FileAccess.open("res://measured.json", FileAccess.WRITE).store_string(JSON.stringify(measured, "", true, true))
	# Godot's mixer lets go of a stopped sound in its own time, and one that it still has counts as a leak.
	OS.delay_msec(500)
	await process_frame
	quit()


func _play(job: Dictionary) -> void:
	var scene: Node = load(job.file).instantiate()
	var view: SubViewport = SubViewport.new()
	view.size = Vector2i(job.size[0], job.size[1])
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	await RenderingServer.frame_post_draw
	root.add_child(view)
	view.add_child(scene)
	for tick: int in range(1, int(job.ticks.max()) + 1):
		await RenderingServer.frame_post_draw
		if job.ticks.has(float(tick)):
			view.get_texture().get_image().save_png("%s-%d.png" % [job.out, tick])
	view.free()
	# A freeze's pause must be over before the next demo.
	for frame: int in 4:
		await RenderingServer.frame_post_draw
