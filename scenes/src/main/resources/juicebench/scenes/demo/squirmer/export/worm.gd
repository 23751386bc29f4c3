## A worm, after BitBull's devlog for Jetboard Joust. This file is CC0.
## This node is its head. Give it a target, and it swims there. With none, move the node, and the body follows.
extends Node2D

## The head is segment 0.
signal segment_area_entered(index: int, area: Area2D)
signal segment_body_entered(index: int, body: Node2D)

enum MomentumFrom {
	MOVE, ## All of a joint's movement. It slithers near a momentum of 0.8, and whips from 0.9.
	PULL, ## Only the pull towards the joint before. It is calm at any momentum.
}
enum Facing { RIGHT, LEFT, UP, DOWN, FRONT }

const Chain: GDScript = preload("chain.gd")
const Face: GDScript = preload("face.gd")
const HeadMotion: GDScript = preload("head_motion.gd")
const HitAreas: GDScript = preload("hit_areas.gd")
const Painter: GDScript = preload("painter.gd")
const Plate: GDScript = preload("plate.gd")
const Swimmer: GDScript = preload("swimmer.gd")
const Tentacles: GDScript = preload("tentacles.gd")

const TAPERED_SEGMENTS: float = 16.0
## The share of its top speed at which it cruises.
const CRUISE: float = 2.0 / 3.0

## What it swims to.
@export var target: Node2D
## How many follow the head.
@export_range(1, 200, 1, "or_greater") var segments: int = 24
## The furthest that a segment can be from the one before, in pixels.
@export_range(0.5, 30.0, 0.1, "or_greater") var joint_length: float = 12.0
## The share of a segment's movement that carries into the next 1/60 s.
@export_range(0.0, 1.0) var momentum: float = 0.75
@export var momentum_from: MomentumFrom = MomentumFrom.MOVE

@export_group("Swimming")
## Pixels a second in a lunge. It cruises at two thirds of this.
@export_range(1.0, 500.0, 0.1, "or_greater") var speed: float = 160.0
## The tightest circle that the head can swim.
@export_range(0.1, 120.0, 0.1, "or_greater") var turn_radius: float = 44.0
## How many degrees the head swings to each side of its course.
@export_range(0.0, 80.0) var weave_angle: float = 34.0
## How far it swims in one swing to each side.
@export_range(0.1, 500.0, 0.1, "or_greater") var weave_length: float = 190.0

@export_group("Hit areas", "hit_")
## Gives each segment an Area2D, whose metadata "worm" and "segment" say whose it is.
@export var hit_enabled: bool = true
@export_flags_2d_physics var hit_layer: int = 1
@export_flags_2d_physics var hit_mask: int = 1

@export_group("Glow", "glow_")
## How far the top picture fades at a pulse's peak, to show the bright one beneath.
@export_range(0.0, 1.0) var glow_strength: float = 1.0
## Segments a second, towards the tail.
@export var glow_speed: float = 11.0
## Segments from one pulse to the next.
@export_range(1.0, 60.0, 0.1, "or_greater") var glow_spacing: float = 13.0
## The share of that spacing that a pulse lights.
@export_range(0.05, 1.0) var glow_width: float = 0.6
## How much light a pulse spills round the body.
@export_range(0.0, 1.0) var glow_halo: float = 0.8
@export var glow_halo_color: Color = Color.GREEN_YELLOW

@export_group("Head", "head_")
## Which way its picture looks. One that faces front stays upright.
@export var head_facing: Facing = Facing.RIGHT
@export var head_animated: bool = true
## How often the teeth open and snap shut in a second.
@export_range(0.0, 4.0, 0.01, "or_greater") var head_bites: float = 0.6
## How much the head grows as they open.
@export_range(0.0, 0.5) var head_swell: float = 0.14

@export_group("Body")
@export var size: float = 1.0
## How much thinner the end of the tail is.
@export_range(0.0, 0.8) var taper: float = 0.45
## One segment in so many is a shell, or none at 0.
@export var shell_every: int = 4
## The point that a segment turns about, from the middle of its picture.
@export var segment_pivot: Vector2 = Vector2(0, 0)

@export_group("Pictures")
## Without one, a disc is drawn.
@export var head: Texture2D
@export var head_bright: Texture2D
## 1 is pixel for pixel.
@export var head_size: float = 1.0
## From the joint to the middle of the picture, in its pixels.
@export var head_offset: Vector2 = Vector2(0, 0)
## What can be hit, about the middle of the picture. Without one, it is a disc.
@export var head_shape: Shape2D
## If the picture is a square grid of frames: the second at which each ends.
@export var head_frames: PackedFloat64Array
@export var segment: Texture2D
@export var segment_bright: Texture2D
@export var segment_size: float = 1.0
@export var segment_offset: Vector2 = Vector2(0, 0)
@export var segment_shape: Shape2D
@export var segment_frames: PackedFloat64Array
@export var shell: Texture2D
@export var shell_bright: Texture2D
@export var shell_size: float = 1.0
@export var shell_offset: Vector2 = Vector2(0, 0)
@export var shell_shape: Shape2D
@export var shell_frames: PackedFloat64Array
@export var halo: Texture2D
## It joins segments that are far apart.
@export var vertebra: Texture2D
## The size of a pixel of the halo, the vertebra, the face and the tentacles.
@export var stock_size: float = 1.0

var _chain: Chain = Chain.new()
var _swimmer: Swimmer = Swimmer.new()
var _motion: HeadMotion = HeadMotion.new()
var _plates: Array[Plate] = [Plate.new(), Plate.new(), Plate.new()]
var _disc: CircleShape2D = CircleShape2D.new()
var _areas: HitAreas
var _goal: Vector2 = Vector2.INF
# Where swimming last put the node. If it is elsewhere, the game or a parent has moved it.
var _swum_to: Vector2 = Vector2.INF
var _lunge_left: float = 0.0
var _weaves: float = 0.0
var _glow_travelled: float = 0.0
var _seconds: float = 0.0
# How much this node and its parents enlarge the worm.
var _zoom: float = 1.0

@onready var _face: Face = get_node_or_null(^"Face") as Face
@onready var _tentacles: Tentacles = get_node_or_null(^"Tentacles") as Tentacles


func _physics_process(delta: float) -> void:
	if _chain.last() < 0:
		place(global_position, global_transform.x.angle())
	var goal: Vector2 = target.global_position if is_instance_valid(target) and target.is_inside_tree() else _goal
	if goal.is_finite():
		_swim(goal, delta)
	else:
		step(global_position.x, global_position.y, delta)


## Swims to a point in the world, and circles there. It takes the place of the target.
func swim_to(point: Vector2) -> void:
	target = null
	_goal = point


## From now on it goes only where its node is moved.
func stop_swimming() -> void:
	swim_to(Vector2.INF)


## Charges at top speed, with its mouth wide.
func lunge(seconds: float = 0.6) -> void:
	_lunge_left = seconds


## Puts the head at a point in the world, facing [param angle] in radians, with the body at rest in a curve behind it.
func place(at: Vector2, angle: float = 0.0) -> void:
	global_position = at
	_swum_to = global_position
	_swimmer = Swimmer.new()
	_swimmer.x = at.x
	_swimmer.y = at.y
	_swimmer.heading = rad_to_deg(angle)
	_take_values(at.x, at.y)
	_swimmer.speed = speed * CRUISE * _zoom
	var x: float = at.x
	var y: float = at.y
	for index: int in segments + 1:
		_chain.place(index, x, y)
		var bend: float = angle + deg_to_rad(18.0 + 52.0 * sin((index + 0.5) * joint_length / stock_size / 46.0 - 0.9))
		x -= cos(bend) * _chain.link
		y -= sin(bend) * _chain.link
	if is_instance_valid(_tentacles):
		_tentacles.clear()
	_show(1.0 / 60.0)


## Moves the head to a point in the world, and lets the rest follow.
func step(head_x: float, head_y: float, delta: float) -> void:
	if delta <= 0.0:
		return
	_take_values(head_x, head_y)
	_chain.step(head_x, head_y, delta)
	_swimmer.be_dragged(head_x, head_y, _chain.joint(mini(1, segments)), delta)
	_swimmer.speed = minf(_swimmer.speed, speed * _zoom)
	_animate(delta)


## In the world. The head is joint 0.
func joint(index: int) -> Vector2:
	return _chain.joint(index) if _chain.last() >= 0 else global_position


## That segment's Area2D, or null if it has none.
func hit_area(index: int) -> Area2D:
	if _areas == null or index < 0 or index >= _areas.get_child_count():
		return null
	return _areas.get_child(index) as Area2D


## From 1 between pulses down to 1 - glow_strength at a peak.
func top_alpha(index: int) -> float:
	var pulses: float = index / glow_spacing - _glow_travelled
	var from_peak: float = minf(1.0, 2.0 * absf(pulses - roundf(pulses)) / glow_width)
	return 1.0 - glow_strength * (1.0 + cos(PI * from_peak)) / 2.0


func _swim(goal: Vector2, delta: float) -> void:
	if global_position != _swum_to:
		_swimmer.x = global_position.x
		_swimmer.y = global_position.y
	_take_values(_swimmer.x, _swimmer.y)
	if delta <= 0.0 or _zoom == 0.0:
		return
	_weaves += _swimmer.speed * delta / (weave_length * _zoom)
	var veer: float = (0.25 if _is_lunging() else 1.0) * weave_angle * sin(TAU * _weaves)
	var effort: float = 1.0 if _is_lunging() else CRUISE
	_swimmer.swim(goal, veer, speed * effort * _zoom, rad_to_deg(speed * CRUISE / turn_radius), delta)
	global_position = Vector2(_swimmer.x, _swimmer.y)
	_swum_to = global_position
	_chain.step(_swimmer.x, _swimmer.y, delta)
	_animate(delta)


func _is_lunging() -> bool:
	return _lunge_left > 1e-6


func _take_values(head_x: float, head_y: float) -> void:
	_zoom = sqrt(absf((global_transform if is_inside_tree() else transform).determinant()))
	_chain.link = joint_length * _zoom
	_chain.momentum = momentum
	_chain.pull_only = momentum_from == MomentumFrom.PULL
	_chain.resize(maxi(0, segments), head_x, head_y)


func _animate(delta: float) -> void:
	if head_animated:
		var spin: float = _face.mouth_spin if is_instance_valid(_face) else 0.0
		_motion.step(_is_lunging(), _swimmer.turn * 60.0 * delta, head_bites, spin, delta)
	_lunge_left -= delta
	_seconds += delta
	_glow_travelled = fmod(_glow_travelled + delta * glow_speed / glow_spacing, 1.0)
	_show(delta)


func _show(delta: float) -> void:
	_motion.face(_swimmer.heading)
	if is_instance_valid(_tentacles):
		_tentacles.step(_placed(0, deg_to_rad(_swimmer.heading), stock_size), _chain, delta)
	_dress(_plates[0], head, head_bright, head_shape, head_frames)
	_dress(_plates[1], segment, segment_bright, segment_shape, segment_frames)
	_dress(_plates[2], shell, shell_bright, shell_shape, shell_frames)
	_plates[0].placing = Transform2D(0.0, Vector2.ONE * head_size, 0.0, head_offset * head_size)
	_plates[1].placing = Transform2D(
			0.0, Vector2.ONE * segment_size, 0.0, segment_offset * segment_size - segment_pivot)
	_plates[2].placing = Transform2D(0.0, Vector2.ONE * shell_size, 0.0, shell_offset * shell_size - segment_pivot)
	_move_hit_areas()
	queue_redraw()


func _dress(plate: Plate, usual: Texture2D, bright: Texture2D, shape: Shape2D, frames: PackedFloat64Array) -> void:
	if shape == null and not is_equal_approx(_disc.radius, joint_length):
		_disc.radius = joint_length
	plate.usual = usual
	plate.bright = bright
	plate.shape = _disc if shape == null else shape
	plate.show_frame(frames, _seconds)


func _move_hit_areas() -> void:
	if _areas == null:
		_areas = HitAreas.new()
		_areas.area_entered.connect(func(index: int, area: Area2D) -> void: segment_area_entered.emit(index, area))
		_areas.body_entered.connect(func(index: int, body: Node2D) -> void: segment_body_entered.emit(index, body))
		add_child(_areas, false, INTERNAL_MODE_BACK)
	_areas.resize(_chain.last() + 1 if hit_enabled and _zoom * size > 0.0 else 0)
	for index: int in _areas.get_child_count():
		_areas.fit(index, _plate(index).shape, _picture_place(index), hit_layer, hit_mask)


func _plate(index: int) -> Plate:
	return _plates[0 if index == 0 else (2 if shell_every > 0 and index % shell_every == 0 else 1)]


# At a joint, and as large as the worm is there.
func _placed(index: int, angle: float, factor: float = 1.0) -> Transform2D:
	var near_end: float = maxf(0.0, 1.0 - (_chain.last() - index) / clampf(_chain.last(), 1.0, TAPERED_SEGMENTS))
	var girth: float = size * (1.0 if index == 0 else 1.0 - taper * near_end * near_end)
	return Transform2D(angle, Vector2.ONE * (girth * factor * _zoom), 0.0, _chain.joint(index))


func _swell() -> float:
	return 1.0 + head_swell * (_motion.gape - HeadMotion.STILL_GAPE)


func _picture_place(index: int) -> Transform2D:
	if index > 0:
		return _placed(index, _chain.angle(index)) * _plate(index).placing
	# The stock face is seen from above, so the picture under it has no top to keep up.
	var side: float = -1.0 if _motion.leftwards and not is_instance_valid(_face) else 1.0
	var degrees: float = _swimmer.heading
	var mirroring: Vector2 = Vector2.ONE
	match head_facing:
		Facing.RIGHT, Facing.LEFT:
			mirroring = Vector2(1.0 if head_facing == Facing.RIGHT else -1.0, side)
		Facing.UP, Facing.DOWN:
			degrees += 90.0 if head_facing == Facing.UP else -90.0
		Facing.FRONT:
			degrees = 10.0 * cos(deg_to_rad(degrees))
			mirroring = Vector2(side, 1.0)
	return _placed(0, deg_to_rad(degrees), _swell()).scaled_local(mirroring) * _plates[0].placing


func _draw() -> void:
	if _chain.last() < 0 or global_transform.determinant() == 0.0:
		return
	var painter: Painter = Painter.new(self, stock_size * _zoom)
	# From the tail up, so that each plate overlaps the one behind, and without those that are coiled out of sight.
	var shown: PackedInt32Array = []
	for index: int in range(_chain.last(), 0, -1):
		if _chain.joint(index).distance_to(_chain.joint(index - 1)) > 0.2 * painter.pixel:
			shown.append(index)
	for index: int in shown:
		var light: float = glow_halo * (1.0 - top_alpha(index))
		if light > 0.0:
			var placed: Transform2D = _placed(index, 0.0, stock_size)
			# Between pixels, its dither would shimmer.
			placed.origin = placed.origin.snapped(Vector2.ONE * painter.pixel)
			painter.picture(halo, placed, Color(glow_halo_color, light))
	for index: int in shown:
		_draw_spine(painter, index)
	for index: int in shown:
		painter.plate(_plate(index), _picture_place(index), top_alpha(index))
	if is_instance_valid(_tentacles):
		_tentacles.draw(painter, size)
	var skull: Transform2D = _placed(0, deg_to_rad(_swimmer.heading), stock_size * _swell())
	if is_instance_valid(_face):
		_face.draw_behind(painter, skull, _motion)
	painter.plate(_plates[0], _picture_place(0), top_alpha(0))
	if is_instance_valid(_face):
		_face.draw_in_front(painter, skull, _motion)


# Plates hide what joins them, unless the link is long.
func _draw_spine(painter: Painter, index: int) -> void:
	var link: Vector2 = _chain.joint(index - 1) - _chain.joint(index)
	if link.length() < 19.0 * _placed(index, 0.0, stock_size).x.length():
		return
	var count: int = ceili(link.length() / (7.0 * painter.pixel))
	for each: int in count:
		var at: Vector2 = _chain.joint(index) + link * (each + 0.5) / count
		painter.picture(vertebra, Transform2D(link.angle(), Vector2.ONE * painter.pixel, 0.0, at))
