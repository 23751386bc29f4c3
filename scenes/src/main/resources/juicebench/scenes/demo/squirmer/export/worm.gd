## A worm that slithers after this node, after BitBull's devlog for Jetboard Joust. This file is CC0.
## From the head down, each joint moves by its momentum, and is then pulled to within a joint length of the one before.
extends Node2D

enum MomentumFrom {
	MOVE, ## All of a joint's movement. It slithers near a momentum of 0.8, and whips from 0.9.
	PULL, ## Only the pull towards the joint before. It is calm at any momentum.
}

const TAPERED_SEGMENTS: float = 16.0

## How many follow the head.
@export_range(1, 200, 1, "or_greater") var segments: int = 24
## The furthest that a segment can be from the one before, in pixels.
@export_range(0.5, 30.0, 0.1, "or_greater") var joint_length: float = 12.0
## The share of a segment's movement that carries into the next 1/60 s.
@export_range(0.0, 1.0) var momentum: float = 0.75
@export var momentum_from: MomentumFrom = MomentumFrom.MOVE

@export_group("Glow", "glow_")
## How far the top picture fades at a pulse's peak, to show the bright one beneath.
@export_range(0.0, 1.0) var glow_strength: float = 1.0
## Segments a second, towards the tail.
@export var glow_speed: float = 11.0
## Segments from one pulse to the next.
@export_range(1.0, 60.0, 0.1, "or_greater") var glow_spacing: float = 13.0
## The share of that spacing that a pulse lights.
@export_range(0.05, 1.0) var glow_width: float = 0.6

@export_group("Body")
@export var size: float = 1.0
## How much thinner the end of the tail is.
@export_range(0.0, 0.8) var taper: float = 0.45
## One segment in so many is a shell, or none at 0.
@export var shell_every: int = 4
## The point that a segment turns about, from the middle of its picture.
@export var segment_pivot: Vector2 = Vector2(0, 0)

@export_group("Pictures")
## Pictures face right. Without one, a disc is drawn.
@export var head: Texture2D
@export var head_bright: Texture2D
## 1 is pixel for pixel.
@export var head_size: float = 1.0
## From the joint to the middle of the picture, in its pixels.
@export var head_offset: Vector2 = Vector2(0, 0)
@export var segment: Texture2D
@export var segment_bright: Texture2D
@export var segment_size: float = 1.0
@export var segment_offset: Vector2 = Vector2(0, 0)
@export var shell: Texture2D
@export var shell_bright: Texture2D
@export var shell_size: float = 1.0
@export var shell_offset: Vector2 = Vector2(0, 0)
## The antennae and the pincers, under the head.
@export var face_behind: Texture2D
## The mouth, over the head.
@export var face_in_front: Texture2D
@export var face_size: float = 1.0

# In the world, with the head first. A Vector2 has too few digits for a whip, which magnifies every rounding.
var _x: PackedFloat64Array
var _y: PackedFloat64Array
# In pixels for each 1/60 s.
var _momentum_x: PackedFloat64Array
var _momentum_y: PackedFloat64Array
var _glow_travelled: float = 0.0


func _physics_process(delta: float) -> void:
	step(global_position.x, global_position.y, delta)
	queue_redraw()


## In the world. The head is joint 0.
func joint(index: int) -> Vector2:
	return Vector2(_x[index], _y[index])


## From 1 between pulses down to 1 - glow_strength at a peak.
func top_alpha(index: int) -> float:
	var pulses: float = index / glow_spacing - _glow_travelled
	var from_peak: float = minf(1.0, 2.0 * absf(pulses - roundf(pulses)) / glow_width)
	return 1.0 - glow_strength * (1.0 + cos(PI * from_peak)) / 2.0


func step(head_x: float, head_y: float, delta: float) -> void:
	_resize(head_x, head_y)
	_x[0] = head_x
	_y[0] = head_y
	var ticks: float = 60.0 * delta
	# Equal to the momentum at 60 Hz. At any other rate, a joint coasts as far as it does there.
	var kept: float = momentum / (momentum + ticks * (1.0 - momentum)) / ticks
	for index: int in range(1, _x.size()):
		_follow(index, ticks, kept)
	_glow_travelled = fmod(_glow_travelled + delta * glow_speed / glow_spacing, 1.0)


func _follow(index: int, ticks: float, kept: float) -> void:
	var moved_x: float = _momentum_x[index] * ticks
	var moved_y: float = _momentum_y[index] * ticks
	_x[index] += moved_x
	_y[index] += moved_y
	if momentum_from == MomentumFrom.PULL:
		moved_x = 0.0
		moved_y = 0.0
	var gap_x: float = _x[index - 1] - _x[index]
	var gap_y: float = _y[index - 1] - _y[index]
	var gap: float = sqrt(gap_x * gap_x + gap_y * gap_y)
	if gap > joint_length:
		var pull: float = 1.0 - joint_length / gap
		_x[index] += gap_x * pull
		_y[index] += gap_y * pull
		moved_x += gap_x * pull
		moved_y += gap_y * pull
	var moved: float = sqrt(moved_x * moved_x + moved_y * moved_y)
	# Without the cap, a whip would grow along a long chain without bound.
	var share: float = 0.0 if moved < 1e-9 else minf(kept, joint_length / moved)
	_momentum_x[index] = moved_x * share
	_momentum_y[index] = moved_y * share


# New joints start where the tail is.
func _resize(head_x: float, head_y: float) -> void:
	while _x.size() <= segments:
		_x.append(head_x if _x.is_empty() else _x[-1])
		_y.append(head_y if _y.is_empty() else _y[-1])
	_x.resize(segments + 1)
	_y.resize(segments + 1)
	_momentum_x.resize(segments + 1)
	_momentum_y.resize(segments + 1)


func _draw() -> void:
	var tail: int = _x.size() - 1
	for index: int in range(tail, -1, -1):
		var near_end: float = maxf(0.0, 1.0 - (tail - index) / minf(tail, TAPERED_SEGMENTS))
		var zoom: float = size * (1.0 - taper * near_end * near_end)
		var facing: float = (joint(maxi(0, index - 1)) - joint(mini(tail, index + 1))).angle()
		draw_set_transform_matrix(
				global_transform.affine_inverse() * Transform2D(facing, Vector2(zoom, zoom), 0.0, joint(index)))
		if index == 0:
			_draw_face(face_behind)
			_draw_pair(head, head_bright, head_size, head_offset * head_size, top_alpha(index))
			_draw_face(face_in_front)
		elif shell_every > 0 and index % shell_every == 0:
			_draw_pair(shell, shell_bright, shell_size, shell_offset * shell_size - segment_pivot, top_alpha(index))
		else:
			_draw_pair(
					segment, segment_bright, segment_size, segment_offset * segment_size - segment_pivot, top_alpha(index))


func _draw_pair(usual: Texture2D, bright: Texture2D, zoom: float, middle: Vector2, alpha: float) -> void:
	if usual == null or bright == null:
		draw_circle(Vector2.ZERO, joint_length, Color.GREEN_YELLOW.lerp(Color.DARK_SLATE_GRAY, alpha))
		return
	var place: Rect2 = Rect2(middle - usual.get_size() * zoom / 2.0, usual.get_size() * zoom)
	draw_texture_rect(bright, place, false)
	draw_texture_rect(usual, place, false, Color(1.0, 1.0, 1.0, alpha))


func _draw_face(picture: Texture2D) -> void:
	if picture != null:
		draw_texture_rect(picture, Rect2(-picture.get_size() * face_size / 2.0, picture.get_size() * face_size), false)
