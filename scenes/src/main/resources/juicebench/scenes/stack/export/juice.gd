## A stack of effects from Juicebench. This file is CC0.
## Add it beside your Sprite2D or AnimatedSprite2D, and call play("hit"). Each child is one effect, with its values.
## It adds to the game's own position, scale, camera and time scale, and leaves each as it found it.
extends Node

## The last effect that play() started is over.
signal finished

const Effect: GDScript = preload("effect.gd")
const Pose: GDScript = preload("pose.gd")
const Shared: GDScript = preload("shared.gd")
const SpriteLook: GDScript = preload("sprite_look.gd")

## The Sprite2D or AnimatedSprite2D. If it is empty, the nearest one is taken.
@export var sprite: Node2D
## The part of a frame that the body fills, as shares of the frame. A squash keeps its bottom edge in place.
@export var body: Rect2 = Rect2(0.0, 0.0, 1.0, 1.0)
## The merged looks. Each instance works on a copy, and the sprite keeps any material of its own.
@export var look: ShaderMaterial

## The comfort setting to offer players, from 0 to 1. It scales the camera's movement and the flashes of every stack in
## the game, since it is the project setting juice/intensity.
var intensity: float:
	get:
		return ProjectSettings.get_setting(Shared.INTENSITY, 1.0)
	set(value):
		ProjectSettings.set_setting(Shared.INTENSITY, clampf(value, 0.0, 1.0))

var _effects: Array[Effect] = []
var _on_events: PackedInt32Array = []
# The places of those that have been woken: the ones that make the pose, and the ones that follow it.
var _posing: PackedInt32Array = []
var _following: PackedInt32Array = []
# For each effect: whether it is on real time, and when it next needs a step. With that, a frame touches few of them.
var _on_real: PackedByteArray = []
var _due: PackedFloat64Array = []
var _game_time: float = 0.0
var _real_time: float = 0.0
var _pose: Pose
var _look: SpriteLook
# It may have come with another export, so it has no type of ours.
var _shared: RefCounted
var _awake: bool = false
var _awaited: bool = false


func _ready() -> void:
	# After the game's own scripts and animations.
	process_priority = 1000
	set_process(false)
	_attach()


func _exit_tree() -> void:
	_detach()
	request_ready()


## Fires each effect that waits for this event. The strength scales them, and the direction is where the blow pushes.
func play(event: StringName, strength: float = 1.0, direction: Vector2 = Vector2.RIGHT) -> void:
	var known: bool = false
	if _attach():
		for place: int in _on_events:
			if _effects[place].event == event:
				known = true
				if strength > 0.0:
					_fire(place, strength, direction.normalized())
	if not known:
		push_warning("%s has no effect for the event \"%s\"" % [name, event])
	_awaited = true
	if not is_playing():
		_finish.call_deferred()


## Ends all that play() has started, at once and with no signal. Effects that are always on go on.
func stop() -> void:
	_awaited = false
	if _pose != null:
		_shared.call(&"forget", _pose)
		_pose.lift()
		for place: int in _on_events:
			_effects[place].reset()
			_due[place] = INF
		for places: PackedInt32Array in [_posing, _following]:
			for index: int in range(places.size() - 1, -1, -1):
				if _due[places[index]] == INF:
					places.remove_at(index)
		_sleep_if_idle()
		_look.update()


func is_playing() -> bool:
	for place: int in _on_events:
		if _due[place] != INF:
			return true
	return false


## Has the looks read this time in place of TIME, which counts from the game's launch.
func set_look_time(seconds: float) -> void:
	if _pose != null:
		_pose.material.set_shader_parameter(&"juice_clock", seconds)


func _process(delta: float) -> void:
	var real: float = _shared.get(&"real")
	_game_time += delta
	_real_time += real
	var any_over: bool = _step(_posing, delta, real)
	_pose.apply(_shared)
	if not _following.is_empty():
		any_over = _step(_following, delta, real) or any_over
	if _pose.look_changed:
		_look.update()
	if any_over:
		_sleep_if_idle()
		_finish()


# Returns whether any of them is over.
func _step(places: PackedInt32Array, delta: float, real: float) -> bool:
	var any_over: bool = false
	for index: int in range(places.size() - 1, -1, -1):
		var place: int = places[index]
		var now: float = _real_time if _on_real[place] else _game_time
		if now >= _due[place]:
			now = _effects[place].step(now, real if _on_real[place] else delta)
			_due[place] = now
			if now == INF:
				places.remove_at(index)
				any_over = true
	return any_over


func _finish() -> void:
	if _awaited and not is_playing():
		_awaited = false
		finished.emit()


func _fire(place: int, strength: float, direction: Vector2) -> void:
	_wake(place)
	_effects[place].fire(_real_time if _on_real[place] else _game_time, strength, direction)


func _wake(place: int) -> void:
	var places: PackedInt32Array = _following if _effects[place].follows else _posing
	if place not in places:
		places.append(place)
	_due[place] = 0.0
	if not _awake:
		_awake = true
		set_process(true)
		_shared.call(&"wake", _pose)
		_look.watch(true)


func _sleep_if_idle() -> void:
	if _awake and _posing.is_empty() and _following.is_empty():
		_awake = false
		set_process(false)
		_shared.call(&"release", _pose)
		_look.watch(false)


# Returns whether it has a sprite to work on.
func _attach() -> bool:
	if _pose != null or not is_inside_tree():
		return _pose != null
	if not is_instance_valid(sprite):
		sprite = _nearest_sprite()
	if not (sprite is Sprite2D or sprite is AnimatedSprite2D):
		push_warning("%s finds no Sprite2D or AnimatedSprite2D. Put it beside one, or set its Sprite." % name)
		return false
	if not sprite.is_inside_tree():
		return false
	_shared = Shared.of(get_tree())
	_pose = Pose.new(sprite, body, look.duplicate() as ShaderMaterial)
	_look = SpriteLook.new(self, _pose)
	sprite.tree_exiting.connect(_detach)
	for child: Node in get_children():
		if child is Effect and (child as Effect).enabled:
			_add(child as Effect)
	# So that a look which is always on shows from the first frame.
	_step(_posing, 0.0, 0.0)
	_pose.clear()
	_sleep_if_idle()
	_look.update()
	return true


func _add(effect: Effect) -> void:
	var place: int = _effects.size()
	_effects.append(effect)
	_on_real.append(int(effect.real_time))
	_due.append(INF)
	effect.attach(_pose, _shared)
	effect.woken.connect(_wake.bind(place))
	if effect.event == &"":
		_fire(place, 1.0, Vector2.RIGHT)
	else:
		_on_events.append(place)


func _detach() -> void:
	if _pose == null:
		return
	stop()
	for effect: Effect in _effects:
		effect.detach()
		effect.woken.disconnect(_wake)
	_effects.clear()
	_posing.clear()
	_following.clear()
	_on_real.clear()
	_due.clear()
	_on_events.clear()
	_sleep_if_idle()
	_look.close()
	_pose.sprite.tree_exiting.disconnect(_detach)
	_pose = null
	_look = null


# The parent, and then ever further below it. At each depth, one that is visible comes first, and then one that has
# several frames, which a shadow does not.
func _nearest_sprite() -> Node2D:
	var level: Array[Node] = [get_parent()]
	while not level.is_empty():
		var best: Node = null
		var below: Array[Node] = []
		for node: Node in level:
			if _rank_of(node) > _rank_of(best):
				best = node
			below.append_array(node.get_children())
		if best != null:
			return best as Node2D
		level = below
	return null


static func _rank_of(node: Node) -> int:
	var still: Sprite2D = node as Sprite2D
	if still == null and not node is AnimatedSprite2D:
		return 0
	return (3 if (node as Node2D).visible else 1) + (1 if still == null or still.hframes * still.vframes > 1 else 0)
