## Puts exported stacks on sprites of a small game, and reports what the game sees.
extends RefCounted

const SWAP: String = "shader_type canvas_item; uniform vec3 ink; void fragment() { COLOR.rgb = ink; }"

var _tree: SceneTree
var _view: SubViewport


## Walks, turns round by its sprite's scale, bobs its sprite and sets its frame, as a platformer's player does.
class Player:
	extends Node2D
	var sprite: Sprite2D
	var ticks: int = 0
	var seen: Array = []

	func _physics_process(_delta: float) -> void:
		ticks += 1
		seen.append([sprite.position, sprite.scale, sprite.rotation])
		position.x += 0.25
		sprite.scale.x = -1.0 if ticks % 14 >= 7 else 1.0
		sprite.position.y += 0.5 if ticks % 4 < 2 else -0.5
		sprite.frame = ticks % 2


func run(tree: SceneTree) -> Dictionary:
	_tree = tree
	var measured: Dictionary = {}
	for check: String in ["moving", "apart", "freed", "flurry", "material", "flipped", "rest", "comfort", "named", "paused", "pooled", "crowd", "hop", "knight"]:
		_view = SubViewport.new()
		_view.size = Vector2i(96, 64)
		_view.transparent_bg = true
		_view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		_view.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
		tree.root.add_child(_view)
		await _frames(6)
		measured[check] = await call("_" + check)
		_view.free()
	return measured


func _frames(count: int) -> void:
	for frame: int in count:
		await RenderingServer.frame_post_draw


## Two frames of 8 x 8, each filled to its edges: red, and then blue.
func _actor(export_name: String, at: Vector2) -> Player:
	var image: Image = Image.create(16, 8, false, Image.FORMAT_RGBA8)
	image.fill(Color.RED)
	image.fill_rect(Rect2i(8, 0, 8, 8), Color.BLUE)
	var player: Player = Player.new()
	player.position = at
	player.sprite = Sprite2D.new()
	player.sprite.texture = ImageTexture.create_from_image(image)
	player.sprite.hframes = 2
	player.add_child(player.sprite)
	if export_name != "":
		player.add_child(load("res://%s/juice.tscn" % export_name).instantiate())
	_view.add_child(player)
	player.set_physics_process(false)
	return player


func _camera() -> Camera2D:
	var camera: Camera2D = Camera2D.new()
	camera.position = Vector2(45, 27)
	camera.offset = Vector2(3, 5)
	_view.add_child(camera)
	return camera


func _count(colour: Color, from: int = 0, to: int = 96) -> int:
	var image: Image = _view.get_texture().get_image()
	var count: int = 0
	for y: int in 64:
		for x: int in range(from, to):
			count += 1 if image.get_pixel(x, y).is_equal_approx(colour) else 0
	return count


func _moving() -> Dictionary:
	var juiced: Player = _actor("plain_hit", Vector2(24, 32))
	var bare: Player = _actor("", Vector2(66, 32))
	var camera: Camera2D = _camera()
	juiced.set_physics_process(true)
	bare.set_physics_process(true)
	await _frames(3)
	var ends: Array = []
	juiced.get_node("Juice").finished.connect(func() -> void: ends.append(juiced.ticks))
	juiced.get_node("Juice").play("hit")
	await _frames(2)
	var white: int = _count(Color.WHITE)
	await _frames(7)
	var posed: bool = juiced.sprite.position.x > 2.0 and juiced.sprite.scale.y < 0.9
	var shaken: bool = camera.offset != Vector2(3, 5)
	# The game pans meanwhile.
	camera.offset = Vector2(-4, 1)
	await _frames(60)
	return {"white": white, "posed": posed, "shaken": shaken, "same": juiced.seen == bare.seen,
			"rested": juiced.sprite.transform == bare.sprite.transform and camera.offset == Vector2(-4, 1), "ends": ends.size()}


func _apart() -> Array:
	var left: Player = _actor("plain_hit", Vector2(24, 32))
	_actor("plain_hit", Vector2(72, 32))
	left.get_node("Juice").play("hit", 1.0, Vector2.UP)
	await _frames(2)
	return [_count(Color.WHITE, 0, 48), _count(Color.WHITE, 48, 96), _count(Color.RED, 48, 96)]


func _freed() -> Dictionary:
	var player: Player = _actor("plain_hit", Vector2(24, 32))
	var camera: Camera2D = _camera()
	Engine.time_scale = 0.5
	await _frames(1)
	player.get_node("Juice").play("hit")
	await _frames(2)
	var during: Array = [Engine.time_scale, camera.offset != Vector2(3, 5), camera.zoom != Vector2.ONE]
	player.free()
	var at_once: Array = [Engine.time_scale, camera.offset == Vector2(3, 5), camera.zoom == Vector2.ONE]
	await _frames(10)
	var later: Array = [Engine.time_scale, camera.offset == Vector2(3, 5), camera.zoom == Vector2.ONE]
	Engine.time_scale = 1.0
	return {"during": during, "at_once": at_once, "later": later}


## Two exports, each with its own copy of the scripts, are hit by turns in every frame.
func _flurry() -> Dictionary:
	var players: Array = [_actor("plain_hit", Vector2(24, 32)), _actor("heavy_hit", Vector2(72, 32))]
	var camera: Camera2D = _camera()
	var game_frames: float = 0.0
	for frame: int in 60:
		players[frame % 2].get_node("Juice").play("hit")
		game_frames += Engine.time_scale
		await _frames(1)
	await _frames(70)
	return {"game_frames": game_frames, "rested": Engine.time_scale == 1.0 and camera.offset == Vector2(3, 5)}


func _material() -> Dictionary:
	var player: Player = _actor("outlined", Vector2(24, 32))
	var own: ShaderMaterial = ShaderMaterial.new()
	own.shader = Shader.new()
	own.shader.code = SWAP
	own.set_shader_parameter("ink", Vector3(0, 1, 0))
	player.sprite.material = own
	await _frames(2)
	var before: Array = [_count(Color.GREEN), _count(Color.YELLOW)]
	player.get_node("Juice").play("hit")
	await _frames(2)
	var during: Array = [_count(Color.GREEN), _count(Color.YELLOW)]
	player.sprite.material.set_shader_parameter("ink", Vector3(0, 1, 1))
	await _frames(2)
	var changed: Array = [_count(Color.CYAN), _count(Color.YELLOW)]
	await _frames(30)
	return {"kept": player.sprite.material == own, "before": before, "during": during, "changed": changed,
			"after": [_count(Color.CYAN), _count(Color.YELLOW)]}


## A trimmed, flipped frame must be drawn where Godot draws it. The look here changes no pixel of the sprite.
func _flipped() -> bool:
	var player: Player = _actor("outlined", Vector2(24, 32))
	var part: AtlasTexture = AtlasTexture.new()
	part.atlas = player.sprite.texture
	part.region = Rect2(5, 1, 6, 5)
	part.margin = Rect2(1, 3, 4, 5)
	player.sprite.texture = part
	player.sprite.hframes = 1
	player.sprite.flip_h = true
	player.sprite.offset = Vector2(3, -2)
	await _frames(2)
	var bare: Image = _view.get_texture().get_image()
	player.get_node("Juice").play("hit")
	await _frames(2)
	var worn: Image = _view.get_texture().get_image()
	var same: bool = _count(Color.YELLOW) == 8 * 7 - 6 * 5
	for y: int in 64:
		for x: int in 96:
			same = same and (bare.get_pixel(x, y).a == 0.0 or bare.get_pixel(x, y) == worn.get_pixel(x, y))
	return same


## Whatever could run a script: processing, and the signals that come with each frame.
func _rest() -> Array:
	var connections: Callable = func(actor: Player) -> int:
		var count: int = actor.sprite.draw.get_connections().size() + RenderingServer.frame_pre_draw.get_connections().size()
		count += _tree.process_frame.get_connections().size() + _tree.physics_frame.get_connections().size()
		for node: Node in actor.find_children("*", "Node", true, false):
			count += 1 if node.is_processing() or node.is_physics_processing() else 0
		return count
	var bare: int = connections.call(_actor("", Vector2(72, 32)))
	var player: Player = _actor("heavy_hit", Vector2(24, 32))
	await _frames(2)
	var counts: Array = [connections.call(player) - bare]
	player.get_node("Juice").play("hit")
	await _frames(2)
	counts.append(connections.call(player) - bare)
	await player.get_node("Juice").finished
	await _frames(4)
	return counts + [connections.call(player) - bare]


func _comfort() -> Array:
	var player: Player = _actor("plain_hit", Vector2(24, 32))
	var camera: Camera2D = _camera()
	_actor("heavy_hit", Vector2(72, 32)).get_node("Juice").intensity = 0.0
	player.get_node("Juice").play("hit")
	await _frames(2)
	var result: Array = [_count(Color.WHITE), camera.offset == Vector2(3, 5), player.sprite.scale.y < 0.9]
	player.get_node("Juice").intensity = 1.0
	return result


func _named() -> int:
	_actor("named", Vector2(24, 32)).get_node("Juice").play(FileAccess.get_file_as_string("res://event.txt"))
	await _frames(1)
	return _count(Color.WHITE)


## The game pauses by its time scale during a freeze, and must stay paused.
func _paused() -> Array:
	_actor("plain_hit", Vector2(24, 32)).get_node("Juice").play("hit")
	await _frames(2)
	Engine.time_scale = 0.0
	await _frames(12)
	var scales: Array = [Engine.time_scale]
	Engine.time_scale = 1.0
	await _frames(3)
	return scales + [Engine.time_scale]


## Taken out of the tree in the middle, and put back.
func _pooled() -> Array:
	var player: Player = _actor("plain_hit", Vector2(24, 32))
	player.get_node("Juice").play("hit")
	await _frames(8)
	_view.remove_child(player)
	var rested: bool = player.sprite.transform == Transform2D.IDENTITY and _view.canvas_transform == Transform2D.IDENTITY
	_view.add_child(player)
	await _frames(6)
	var red: int = _count(Color.RED)
	player.get_node("Juice").play("hit")
	await _frames(2)
	return [rested, red, _count(Color.WHITE) > 50]


## Three are hit at once, and the first dies of it.
func _crowd() -> Dictionary:
	var camera: Camera2D = _camera()
	var crowd: Array = [_actor("heavy_hit", Vector2(16, 32)), _actor("heavy_hit", Vector2(48, 32)), _actor("heavy_hit", Vector2(80, 32))]
	var ends: Array = []
	var state: Callable = func() -> Array:
		return [_view.find_children("*", "AudioStreamPlayer", true, false).size(), camera.offset != Vector2(3, 5), camera.zoom.x > 1.0]
	for player: Player in crowd:
		player.get_node("Juice").finished.connect(func() -> void: ends.append(Engine.get_process_frames()))
		player.get_node("Juice").play("hit")
	await _frames(3)
	var whole: Array = state.call()
	crowd[0].free()
	await _frames(2)
	var left: Array = state.call()
	await _frames(60)
	return {"whole": whole, "left": left, "ends": ends, "rested": camera.offset == Vector2(3, 5) and camera.zoom == Vector2.ONE}


## The effect from the manual's page on adding one.
func _hop() -> float:
	var player: Player = _actor("", Vector2(24, 32))
	var juice: Node = load("res://plain_hit/juice.tscn").instantiate()
	var hop: Node = load("res://plain_hit/hop.gd").new()
	hop.event = &"hop"
	juice.add_child(hop)
	player.add_child(juice)
	juice.play("hop")
	await _frames(9)
	return player.sprite.position.y


## At each moment: whether the stack shows what the scene's own player does, and whether that is the picture at rest.
func _knight() -> Array:
	var knights: Array = [load("res://knight.tscn").instantiate(), load("res://knight.tscn").instantiate()]
	knights[0].add_child(load("res://knight/juice.tscn").instantiate())
	for place: int in 2:
		knights[place].position = Vector2(24.25 + 48 * place, 32.25)
		_view.add_child(knights[place])
	var half: Callable = func(place: int) -> PackedByteArray:
		return _view.get_texture().get_image().get_region(Rect2i(48 * place, 0, 48, 64)).get_data()
	await _frames(2)
	var rest: PackedByteArray = half.call(0)
	knights[0].get_node("Juice").play("hit")
	knights[1].get_node("Player").play("hurt")
	var result: Array = []
	for wait: int in [3, 9]:
		await _frames(wait)
		result.append([half.call(0) == half.call(1), half.call(0) == rest])
	await _frames(12)
	return result + [[knights[0].get_node("Body").frame == 6, half.call(0) == rest]]
