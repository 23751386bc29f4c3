## Does what jobs.json asks, for the tests that take Godot as their judge.
extends SceneTree


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	RenderingServer.set_default_clear_color(Color("#203040"))
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		# Afresh, since an animation changes the material that it shares.
		var loaded := ResourceLoader.load(job.file, "", ResourceLoader.CACHE_MODE_IGNORE_DEEP)
		if loaded is Texture2D:
			await _save_texture(loaded, job.out)
		elif job.has("read"):
			var root: Object = loaded.instantiate() if loaded is PackedScene else loaded
			for path: String in job.read:
				var owner: Object = root.get_node(path.get_slice(":", 0)) if root is Node else root
				print("read ", path, " ", owner.get_indexed(path.substr(path.find(":") + 1)))
			if root is Node:
				root.free()
		else:
			await _play(loaded.instantiate(), job)
	quit()


func _save_texture(texture: Texture2D, out: String) -> void:
	await process_frame
	while texture is NoiseTexture2D and texture.get_image() == null:
		await process_frame
	var image := RenderingServer.texture_2d_get(texture.get_rid())
	image.clear_mipmaps()
	image.convert(Image.FORMAT_RGBA8)
	image.save_png(out)


func _play(scene: Node, job: Dictionary) -> void:
	var view := SubViewport.new()
	view.size = Vector2i(160, 120)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	view.canvas_item_default_texture_filter = root.canvas_item_default_texture_filter
	if job.has("node"):
		scene = _alone(scene, job.node)
	if job.has("seed"):
		seed(int(job.seed))
		for emitter: Node in [scene] + scene.find_children("*", "", true, false):
			emitter.set("use_fixed_seed", true)
			emitter.set("seed", int(job.seed))
	await RenderingServer.frame_post_draw
	root.add_child(view)
	view.canvas_transform = Transform2D(0, view.size / 2)
	view.add_child(scene)
	if job.has("node"):
		scene.restart(true)
	for tick: int in range(1, int(job.ticks.max()) + 1):
		await RenderingServer.frame_post_draw
		if job.ticks.has(float(tick)):
			view.get_texture().get_image().save_png("%s-%d.png" % [job.out, tick])
	view.queue_free()


func _alone(scene: Node, path: String) -> Node:
	var node: Node2D = scene.get_node(path)
	if node != scene:
		node.get_parent().remove_child(node)
		node.owner = null
		scene.free()
	node.transform = Transform2D.IDENTITY
	return node
