## An antenna or a spine, after "How I made the look of Noodlebonks" by ggauroras. This file is CC0.
## When its parent turns, it stays as it was in the world, and then eases back to the rotation that it started with.
## It is not a spring: it has no velocity, and never overshoots.
extends Sprite2D

## The furthest that it strays from its base, in degrees.
@export_range(0.0, 180.0, 0.1) var max_angle: float = 42.0
## The share of the way back that it goes in each 1/60 s.
@export_range(0.0, 1.0) var resistance: float = 0.12
## The displacement that the current pose asks for, in degrees, when it faces right. Animate this.
@export_range(-180.0, 180.0, 0.1) var adjustment: float = 0.0

## Degrees from its base, clockwise in the world.
var angle: float = 0.0

var _displacement: float = 0.0
var _bend: float = 0.0
var _facing: float = 1.0

@onready var _base: float = rotation
@onready var _parent: Node2D = get_parent()
@onready var _parent_was: float = _parent_angle()


func _physics_process(delta: float) -> void:
	var turn: float = rad_to_deg(angle_difference(_parent_was, _parent_angle()))
	_parent_was = _parent_angle()
	follow(turn, 0.0, signf(_parent.global_transform.determinant()), delta)


## For a horn on a skin, which bends by so many radians at its root. facing is -1 on a mirrored body.
func follow(body_turn: float, bend: float, facing: float, delta: float) -> void:
	# A mirror reverses its children's turns.
	_facing = facing
	step(body_turn + facing * rad_to_deg(bend - _bend), delta)
	_bend = bend
	rotation = _base + bend + facing * deg_to_rad(angle)


## parent_turn is how far the parent turned in this step, in degrees.
func step(parent_turn: float, delta: float) -> void:
	_displacement = clampf(_displacement - parent_turn, -max_angle, max_angle)
	angle = _displacement
	_displacement += (1.0 - pow(1.0 - resistance, 60.0 * delta)) * (_facing * adjustment - _displacement)


# By its y axis, which facing the other way leaves alone.
func _parent_angle() -> float:
	return _parent.global_transform.y.angle()
