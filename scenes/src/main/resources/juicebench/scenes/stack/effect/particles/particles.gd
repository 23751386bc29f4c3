## Plays a copy of its child, one of Godot's own emitters, on each firing. Tune that child as you would any emitter.
## This file is CC0.
extends "drawn.gd"

# A further copy takes the place of the oldest.
const MOST: int = 8
# Unless its particles move with it, an emitter's own scale reaches neither these nor their size.
const FORCES: Array[String] = ["linear_accel", "radial_accel", "tangential_accel", "damping"]
const OF_CPU: Array[String] = ["scale_amount"]
const OF_GPU: Array[String] = ["scale", "radial_velocity", "directional_velocity"]

## How long one that is no one-shot streams, in seconds.
@export_range(0.0, 3.0, 0.001, "or_greater") var duration: float = 0.5
@export_enum("body", "feet") var place: String = "body"
## From that place, in the art's pixels.
@export var offset: Vector2 = Vector2.ZERO
## Turns its direction to the event's.
@export var aims: bool = false
@export var in_front: bool = true
## Scales its particles, and how far they go.
@export_range(0.25, 6.0, 0.01, "or_greater") var size: float = 1.0
## The seconds for which it waits after the last particle should be gone.
@export var spare: float = 0.08

var _pattern: Node2D
var _copies: Array[Node2D] = []
var _bursts: bool = false
var _is_due: bool = false
var _is_changed: bool = false


func attach(pose: Pose, shared: RefCounted) -> void:
	_pattern = get_child(0) as Node2D
	if get_child_count() > 1:
		# An animated value must not reach other instances.
		_own_materials(_pattern)
	super(pose, shared)


func _length() -> float:
	var life: float = _pattern.get(&"lifetime") / maxf(0.01, _pattern.get(&"speed_scale"))
	return spare + (life * (2.0 - _pattern.get(&"explosiveness")) if _pattern.get(&"one_shot") else duration + life)


func _is_in_front() -> bool:
	return in_front


func _start() -> void:
	super()
	_is_due = true
	_bursts = _pattern.get(&"one_shot") and _end != INF


func _play() -> void:
	if _is_due or _is_changed or not _bursts:
		_steer()
	_place_layer(Transform2D.IDENTITY)


func _rest() -> void:
	for copy: Node2D in _copies:
		_drop(copy)
	_copies.clear()


func _set_value(property: StringName, value: Variant) -> void:
	_is_changed = true
	if property in [&"offset", &"size"]:
		super(property, value)
	else:
		_holder_of(_pattern, property).set(property, value)


func _steer() -> void:
	if _is_due:
		_add_copy()
	var latest: Node2D = _copies.back()
	if _is_due or _is_changed:
		_dress(latest)
	if _is_due or not _bursts:
		latest.transform = _spot()
	if not _bursts and _end != INF and _age > duration + ROUNDING:
		latest.set(&"emitting", false)
	if _is_due:
		add_child(latest, false, Node.INTERNAL_MODE_BACK)
		RenderingServer.canvas_item_set_parent(latest.get_canvas_item(), _layer)
	_is_due = false
	_is_changed = false


func _add_copy() -> void:
	if not _bursts and not _copies.is_empty():
		_copies.back().set(&"emitting", false)
	if _copies.size() == MOST:
		_drop(_copies.pop_front())
	var copy: Node2D = _pattern.duplicate(0) as Node2D
	if copy is GPUParticles2D or not _tweens.is_empty():
		_own_materials(copy)
	copy.process_mode = Node.PROCESS_MODE_INHERIT
	# After the stack has placed it.
	copy.process_priority = get_parent().process_priority + 1
	copy.visible = true
	if copy.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		copy.texture_filter = SpriteLook.filter_of(_pose.sprite) as CanvasItem.TextureFilter
	copy.set(&"one_shot", _bursts)
	# Godot has had these two since 4.4. Before that, its particles are others that follow the same rules.
	copy.set(&"use_fixed_seed", true)
	copy.set(&"seed", (random_seed + 1000003 * _count) & 0xffffffff)
	copy.set(&"emitting", true)
	_copies.append(copy)


# Gives a copy the values of this moment. The strength scales its speed.
func _dress(copy: Node2D) -> void:
	for tween: ValueTween in _tweens:
		_scale(copy, tween.value, null)
	_scale_range(copy, "initial_velocity", _strength)
	var zoom: float = 1.0 if copy.get(&"local_coords") else size * _pose.unit
	_scale(copy, &"gravity", zoom)
	for quantity: String in FORCES + (OF_GPU if copy is GPUParticles2D else OF_CPU):
		_scale_range(copy, quantity, zoom)


func _scale_range(copy: Node2D, quantity: String, factor: float) -> void:
	if factor != 1.0 or not _is_due:
		_scale(copy, quantity + "_min", factor)
		_scale(copy, quantity + "_max", factor)


func _scale(copy: Node2D, property: StringName, factor: Variant) -> void:
	if property not in [&"offset", &"size"]:
		var value: Variant = _holder_of(_pattern, property).get(property)
		_holder_of(copy, property).set(property, value if factor == null else value * factor)


# A burst stays where the game has the sprite, and a stream goes with its pose.
func _spot() -> Transform2D:
	var own: Vector2 = _pose.feet if place == "feet" else _pose.middle
	var facing: float = signf(_pose.body_to_world().determinant())
	var body: Transform2D = _pose.at_rest if _bursts else _pose.sprite.get_global_transform()
	var origin: Vector2 = body * (own + offset * Vector2(facing * signf(body.determinant()), 1.0))
	var zoom: Vector2 = Vector2.ONE * size * _pose.unit
	if aims and _direction != Vector2.ZERO:
		var way: Variant = _holder_of(_pattern, &"direction").get(&"direction")
		return Transform2D(_direction.angle() - atan2(way.y, way.x), zoom, 0.0, origin)
	return Transform2D(0.0, zoom * Vector2(facing, 1.0), 0.0, origin)


static func _holder_of(emitter: Node2D, property: StringName) -> Object:
	if property in emitter:
		return emitter
	var process: Material = emitter.get(&"process_material")
	return process if process != null and property in process else emitter.material


static func _own_materials(emitter: Node2D) -> void:
	for property: StringName in [&"material", &"process_material"]:
		if emitter.get(property) != null:
			emitter.set(property, emitter.get(property).duplicate())


static func _drop(copy: Node2D) -> void:
	copy.visible = false
	copy.queue_free()
