## Times 200 exported stacks against the same sprites with none: at rest, and with each hit again as soon as it has
## finished. Run it headless, at a fixed 60 frames a second, in a project that has the export in res://stack.
## A frame's whole cost is counted, with the calls of play() and the engine's own work.
extends SceneTree

const COUNT: int = 200
const ROUNDS: int = 21
const FRAMES: int = 120
const STAGGER: int = 40

var _idle: Array[Node] = []


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var demo: Node = load("res://stack/demo.tscn").instantiate()
	var heroes: Array[Node2D] = []
	root.add_child(Camera2D.new())
	for index: int in COUNT:
		heroes.append(Node2D.new())
		heroes[index].add_child(demo.get_node("Hero/Sprite").duplicate())
		root.add_child(heroes[index])
	demo.free()
	var bare: Vector2 = await _time_frames()
	var stacks: Array[Node] = []
	for hero: Node2D in heroes:
		var stack: Node = load("res://stack/juice.tscn").instantiate()
		stack.connect(&"finished", func() -> void: _idle.append(stack))
		stacks.append(stack)
		hero.add_child(stack)
	var resting: Vector2 = await _time_frames()
	_idle.assign(stacks)
	var together: Vector2 = await _time_frames()
	for stack: Node in stacks:
		stack.call(&"stop")
	_idle.clear()
	for frame: int in STAGGER:
		_idle.append_array(stacks.slice(frame, COUNT, STAGGER))
		await _frame()
	var in_turn: Vector2 = await _time_frames()
	for result: Array in [["at rest", resting], ["hit together", together], ["hit in turn", in_turn]]:
		var added: Vector2 = result[1] - bare
		print("%d stacks %s add %.2f ms a frame in the best round, and %.2f ms in the median one" % [
				COUNT, result[0], added.x, added.y])
	for hero: Node2D in heroes:
		hero.free()
	# Godot reports a sound that it has not yet let go as a leak.
	OS.delay_msec(200)
	await process_frame
	quit()


## A frame's mean in milliseconds, in the best round and in the median one.
func _time_frames() -> Vector2:
	var rounds: Array[float] = []
	for each: int in ROUNDS:
		var start: int = Time.get_ticks_usec()
		for frame: int in FRAMES:
			await _frame()
		rounds.append((Time.get_ticks_usec() - start) / 1000.0 / FRAMES)
	rounds.sort()
	return Vector2(rounds[0], rounds[ROUNDS >> 1])


func _frame() -> void:
	for stack: Node in _idle:
		stack.call(&"play", &"hit")
	_idle.clear()
	await process_frame
