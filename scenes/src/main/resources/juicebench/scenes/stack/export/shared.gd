## What all stacks in a game share: the clock and the cameras. This file is CC0.
## There is one for each SceneTree, whichever export it came with. It runs only while some stack plays.
extends RefCounted

const CameraHold: GDScript = preload("camera_hold.gd")
const GameClock: GDScript = preload("game_clock.gd")
const INTENSITY: String = "juice/intensity"
const KEY: StringName = &"juicebench_shared_1"
const FOR_EVER: float = 1.0e7

## The real seconds of this frame, whatever the time scale.
var real: float = 1.0 / 60.0
var intensity: float = 1.0

var _tree: SceneTree
var _clock: GameClock = GameClock.new()
var _playing: Dictionary = {}
var _posed: Array[RefCounted] = []
# Each is a pose, its viewport, an offset and a zoom.
var _pushes: Array[Array] = []
var _holds: Dictionary = {}
# For each likeness, the strength and the copies that have started in this frame.
var _started: Dictionary = {}
# A timer is what tells real time during a freeze, and also heeds --fixed-fps and Movie Maker.
var _stopwatch: SceneTreeTimer
var _frame: int = -1
var _frame_ends: bool = false


static func of(tree: SceneTree) -> RefCounted:
	if not tree.has_meta(KEY):
		tree.set_meta(KEY, new(tree))
	return tree.get_meta(KEY)


func _init(tree: SceneTree) -> void:
	_tree = tree


func wake(pose: RefCounted) -> void:
	_playing[pose] = true
	if _stopwatch == null:
		var last: float = _tree.root.get_process_delta_time() / maxf(Engine.time_scale, 0.001)
		real = minf(last, 0.1) if last > 0.0001 else 1.0 / 60.0
		intensity = ProjectSettings.get_setting(INTENSITY, 1.0)
		_stopwatch = _tree.create_timer(FOR_EVER, true, false, true)
		# A frame that is under way has its speed already.
		_frame = Engine.get_process_frames() if Engine.is_in_physics_frame() else -1
		_tree.physics_frame.connect(_begin_frame)
		_tree.process_frame.connect(_begin_frame)


func release(pose: RefCounted) -> void:
	_playing.erase(pose)


## Takes back at once all that this stack has done to the clock and the camera.
func forget(pose: RefCounted) -> void:
	_posed.erase(pose)
	_pushes.assign(_pushes.filter(func(each: Array) -> bool: return each[0] != pose))
	_clock.forget(pose)
	_clock.plan(real)
	_move_cameras()


func freeze(pose: RefCounted, wait: float, duration: float) -> void:
	_clock.freeze(pose, wait, duration)
	_clock.plan(real)


## The rule gives the game's mean speed from one age to another, or a negative number once it is over.
func slow(pose: RefCounted, wait: float, rule: Callable) -> void:
	_clock.slow(pose, wait, rule)
	_clock.plan(real)


## The effects like this one that have started in this frame, unless they are weaker.
func copies_of(likeness: Array, strength: float) -> Array[Node]:
	var started: Array = _started.get(likeness, [])
	if started.is_empty() or started[0] < strength:
		var copies: Array[Node] = []
		started = [strength, copies]
		_started[likeness] = started
	return started[1]


func push(pose: RefCounted, viewport: Viewport, offset: Vector2, zoom: float) -> void:
	_pushes.append([pose, viewport, offset, zoom])


## The pose is on, and is to be lifted when the next frame begins.
func report(pose: RefCounted) -> void:
	_posed.append(pose)
	if not _frame_ends:
		_frame_ends = true
		_end_frame.call_deferred()


func _begin_frame() -> void:
	if _frame == Engine.get_process_frames():
		return
	_frame = Engine.get_process_frames()
	if _stopwatch.time_left < FOR_EVER:
		real = FOR_EVER - _stopwatch.time_left
		_stopwatch.time_left = FOR_EVER
	intensity = ProjectSettings.get_setting(INTENSITY, 1.0)
	_clock.advance(real)
	_pushes.clear()
	_started.clear()
	var tree_paused: bool = _tree.paused
	var paused: Array[RefCounted] = []
	for pose: RefCounted in _posed:
		if tree_paused and not (pose.get(&"sprite") as Node).can_process():
			paused.append(pose)
		else:
			pose.call(&"lift")
	_posed = paused
	if not _frame_ends:
		# No stack had a turn in the last frame, so none may have one in this.
		_end_frame()
	_frame_ends = false


func _end_frame() -> void:
	_move_cameras()
	_clock.plan(real)
	if _stopwatch != null and _playing.is_empty() and _posed.is_empty() and _clock.is_at_rest():
		_stopwatch.time_left = 0.0
		_stopwatch = null
		_tree.physics_frame.disconnect(_begin_frame)
		_tree.process_frame.disconnect(_begin_frame)


# The strongest push counts, so that a crowd that is hit at once shakes no harder than one of them.
func _move_cameras() -> void:
	for hold: CameraHold in _holds.values():
		hold.offset = Vector2.ZERO
		hold.zoom = 1.0
	for each: Array in _pushes:
		var viewport: Viewport = each[1]
		if not _holds.has(viewport.get_instance_id()):
			_holds[viewport.get_instance_id()] = CameraHold.new(viewport)
		var hold: CameraHold = _holds[viewport.get_instance_id()]
		var offset: Vector2 = each[2]
		var zoom: float = each[3]
		if offset.length_squared() > hold.offset.length_squared():
			hold.offset = offset
		if absf(zoom - 1.0) > absf(hold.zoom - 1.0):
			hold.zoom = zoom
	for id: int in _holds.keys():
		if not (_holds[id] as CameraHold).apply(intensity):
			_holds.erase(id)
