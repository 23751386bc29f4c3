## A part that lags behind the sprite, after "How I made the look of Noodlebonks" by ggauroras. This file is CC0.
## When the body turns or darts, it stays as it was, and then eases back. It is not a spring, and never overshoots.
extends "drawn.gd"

## In short steps, the angle is the same at any frame rate.
const STEPS_PER_SECOND: float = 240.0
const STILL: float = 0.05

## How long it shows after its event, if it has one.
@export_range(0.0, 3.0, 0.001, "or_greater") var duration: float = 0.5
@export var picture: Texture2D
## Where the picture's top left is, from the middle of the body.
@export var corner: Vector2 = Vector2.ZERO
@export var offset: Vector2 = Vector2.ZERO
## The point that it turns about, as shares of its width and height.
@export var hinge: Vector2 = Vector2(0.5, 1.0)
## The furthest that it strays, in degrees.
@export_range(0.0, 180.0, 0.1) var max_angle: float = 50.0
## The share of the way back that it goes in each 1/60 s.
@export_range(0.02, 1.0, 0.01) var resistance: float = 0.12
## The degrees that it leans back for each pixel that the sprite moves sideways.
@export_range(-15.0, 15.0, 0.1, "or_less", "or_greater") var drag: float = 4.0
@export var in_front: bool = false

var _displacement: float = 0.0
var _last: Transform2D
var _has_last: bool = false


func _play() -> void:
	var body: Transform2D = _pose.body_to_world()
	var pivot: Vector2 = hinge * picture.get_size()
	var point: Vector2 = corner + offset + pivot
	var facing: float = signf(body.determinant())
	var turn: float = 0.0
	# Turning round is no movement.
	if _has_last and facing == signf(_last.determinant()) and _pose.unit > 0.0:
		turn = facing * (rad_to_deg(_last.y.angle_to(body.y)) + drag * (body * point - _last * point).x / _pose.unit)
	var steps: int = maxi(1, ceili(_delta * STEPS_PER_SECOND - 0.01))
	var angle: float = 0.0
	for each: int in steps:
		angle = clampf(_displacement - turn / steps, -max_angle, max_angle)
		_displacement = angle * pow(1.0 - resistance, 60.0 * _delta / steps)
	if absf(angle) < STILL:
		angle = 0.0
		_displacement = 0.0
	_last = body
	_has_last = true
	_place_layer(body * Transform2D(deg_to_rad(angle), point))
	RenderingServer.canvas_item_clear(_layer)
	picture.draw(_layer, -pivot)


func _length() -> float:
	return duration


func _is_in_front() -> bool:
	return in_front


func _rest() -> void:
	super()
	_displacement = 0.0
	_has_last = false
