## A creature that hops and tumbles as a rigid body. It pushes off and twists to right itself, and the rest is physics.
## This file is CC0.
extends RigidBody2D

## It has hit a wall, a ceiling, or anything else that is neither its floor nor a creature.
signal bumped

const Look: GDScript = preload("noodlebonk.gd")

const CREATURES: StringName = &"noodlebonks"
# It keeps pushing for this long, which carries it over a step that it stood against.
const PUSH_SECONDS: float = 14.0 / 60.0
# One bonk often lands on both ends in turn.
const BETWEEN_HITS: float = 10.0 / 60.0
# The floor is still reported for a step or two after a launch.
const LIFT_OFF: float = 0.04
const FASTEST_SPIN: float = 2.5 * TAU
const STIFFNESS: float = 56.0
const DAMPING: float = 11.0

## How high a jump goes, in pixels.
@export var height: float = 115.0
## How fast a jump goes sideways, in pixels a second.
@export var speed: float = 125.0
## The share of jumps that are somersaults.
@export_range(0.0, 1.0) var flip_chance: float = 0.2
## In pixels a second squared. It takes the place of the project's.
@export var gravity: float = 820.0
## How hard it twists to get its belly down again.
@export_range(0.0, 1.0) var balance: float = 0.5
## Slower than this, a touch is a nudge and not a hit.
@export var hit_speed: float = 110.0
## Which of the palette's colours it wears.
@export_range(0, 3) var coat: int = 0

## 1 for right, and -1 for left.
var facing: float = 1.0
var grounded: bool = false
var touching: bool = false

var _sideways: float = 0.0
var _spin: float = 0.0
var _air_time: float = 0.0
var _since_launch: float = PUSH_SECONDS
var _since_hit: float = BETWEEN_HITS
var _ground_y: float = 0.0

@onready var _look: Look = $Look


func _ready() -> void:
	add_to_group(CREATURES)


## sideways is the share of the speed, negative to the left, and effort the share of the height. It works in mid-air too.
func jump(sideways: float = 0.0, effort: float = 1.0) -> void:
	if sideways != 0.0:
		facing = signf(sideways)
	var upwards: float = sqrt(2.0 * gravity * height * effort)
	var tumble: float = (TAU if randf() < flip_chance else 0.0) + deg_to_rad(30.0) * randf()
	_air_time = 2.0 * upwards / gravity
	# The spin that would land it on its belly, if nothing were in the way.
	_spin = clampf((facing * tumble - global_rotation) / _air_time, -FASTEST_SPIN, FASTEST_SPIN)
	_sideways = sideways * speed
	_since_launch = 0.0
	linear_velocity = Vector2(_sideways, -upwards)
	if grounded:
		_look.raise_dust(Vector2(global_position.x, _ground_y))
	grounded = false
	_look.jump()


func _physics_process(delta: float) -> void:
	_flex(delta)
	_since_launch += delta
	_since_hit += delta
	constant_force = Vector2(0.0, gravity * mass)
	# Upright and on a whole pixel, so that a slow body does not shimmer.
	_look.global_transform = Transform2D(0.0, global_position.snapped(Vector2.ONE * Look.PIXEL))
	_look.body_angle = global_rotation_degrees
	_look.mirrored = facing < 0.0
	_look.grounded = grounded
	_look.velocity = linear_velocity
	_look.coat = coat


func _flex(delta: float) -> void:
	if touching and _since_launch >= PUSH_SECONDS:
		_air_time = 0.0
	if _since_launch < minf(PUSH_SECONDS, _air_time / 2.0):
		linear_velocity.x = _sideways
		angular_velocity = _spin
	elif _since_launch >= _air_time:
		angular_velocity -= balance * (STIFFNESS * global_rotation + DAMPING * angular_velocity) * delta


func _integrate_forces(state: PhysicsDirectBodyState2D) -> void:
	touching = state.get_contact_count() > 0
	grounded = false
	for contact: int in state.get_contact_count():
		var push: Vector2 = state.get_contact_local_normal(contact)
		var point: Vector2 = state.get_contact_local_position(contact)
		var supports: bool = push.y < -0.5
		if supports and _since_launch > LIFT_OFF:
			grounded = true
			_ground_y = point.y
		var closing: float = push.dot(
				state.get_contact_collider_velocity_at_position(contact)
				- state.get_contact_local_velocity_at_position(contact))
		if closing > hit_speed and _since_hit >= BETWEEN_HITS:
			_since_hit = 0.0
			_look.squash(push, minf(0.3, 0.0733 * closing / hit_speed))
			var other: Node = state.get_contact_collider_object(contact) as Node
			if not supports and not (other != null and other.is_in_group(CREATURES)):
				_look.bump()
				_look.throw_stars(point, push)
				bumped.emit()
