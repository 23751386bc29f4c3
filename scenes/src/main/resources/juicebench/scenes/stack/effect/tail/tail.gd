## A chain that hangs on the sprite, after BitBull's squirmer. This file is CC0.
## From the head down, each joint coasts, and is then pulled to within a link of the one before.
extends "drawn.gd"

## In short steps, the chain is the same at any frame rate.
const STEPS_PER_SECOND: float = 240.0
const STILL: float = 0.02

## How long it shows after its event, if it has one.
@export_range(0.0, 3.0, 0.001, "or_greater") var duration: float = 0.5
@export var picture: Texture2D
@export var color: Color = Color.WHITE
## Where it hangs, from the middle of the body.
@export var anchor: Vector2 = Vector2.ZERO
## Which way it points at rest, in degrees clockwise from the right.
@export_range(-360.0, 360.0, 1.0) var angle: float = 150.0
@export_range(1, 32) var segments: int = 9
## The longest that a link may be, in the art's pixels.
@export_range(0.1, 20.0, 0.1, "or_greater") var link: float = 2.5
## The width of the first joint's picture.
@export_range(0.0, 40.0, 0.1, "or_greater") var size: float = 8.0
## The share of that width which the tip has lost.
@export_range(0.0, 1.0, 0.01) var taper: float = 0.5
## The share of a movement that carries over into the next 1/60 s.
@export_range(0.0, 0.95, 0.01) var momentum: float = 0.8
## The share of the way back to its rest that it goes in each 1/60 s.
@export_range(0.02, 1.0, 0.01) var stiffness: float = 0.08

# From the head, so that a world position far from the origin costs no precision.
var _joints: PackedVector2Array = []
var _momenta: PackedVector2Array = []
var _head: Vector2


func _play() -> void:
	var body: Transform2D = _pose.body_to_world()
	var head: Vector2 = body * anchor
	var heading: Vector2 = Vector2.from_angle(deg_to_rad(angle)) * Vector2(signf(body.determinant()), 1.0)
	var rest: Vector2 = heading * link * _pose.unit
	if _joints.size() != segments + 1:
		_lay_out(head, rest)
	var steps: int = ceili(_delta * STEPS_PER_SECOND - 0.01)
	var stride: Vector2 = (head - _head) / maxi(1, steps)
	for each: int in steps:
		_step_chain(stride, rest, 60.0 * _delta / steps)
		_head += stride
	var furthest: float = 0.0
	for joint: int in _joints.size():
		furthest = maxf(furthest, (_head - head + _joints[joint]).distance_to(rest * joint))
	if furthest < STILL * _pose.unit:
		_lay_out(head, rest)
	_place_layer(Transform2D(0.0, _head))
	RenderingServer.canvas_item_clear(_layer)
	for joint: int in range(segments, 0, -1):
		var width: float = size * _pose.unit * (1.0 - taper * (joint - 1) / maxi(1, segments - 1))
		var extent: Vector2 = picture.get_size() * (width / picture.get_width())
		picture.draw_rect(_layer, Rect2(_joints[joint] - extent / 2.0, extent), false, color)


func _length() -> float:
	return duration


func _rest() -> void:
	super()
	_joints.clear()


func _lay_out(head: Vector2, rest: Vector2) -> void:
	_head = head
	_joints.resize(segments + 1)
	_momenta.resize(segments + 1)
	_momenta.fill(Vector2.ZERO)
	for joint: int in _joints.size():
		_joints[joint] = rest * joint


func _step_chain(stride: Vector2, rest: Vector2, ticks: float) -> void:
	# Equal to the momentum at 60 Hz. At any other rate, a joint coasts as far as it does there.
	var kept: float = momentum / (momentum + ticks * (1.0 - momentum)) / ticks
	var longest: float = rest.length()
	var share: float = 1.0 - pow(1.0 - stiffness, ticks)
	var leader: Vector2 = Vector2.ZERO
	for joint: int in range(1, _joints.size()):
		var moved: Vector2 = _momenta[joint] * ticks
		var gap: Vector2 = leader - (_joints[joint] - stride + moved)
		moved += gap - gap.limit_length(longest)
		leader = _joints[joint] - stride + moved
		# Without the cap, a whip would grow along a long chain without bound.
		_momenta[joint] = (moved * kept).limit_length(longest)
		_joints[joint] = leader.lerp(rest * joint, share)
