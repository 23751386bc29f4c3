## The stock face: antennae, pincers, a throat, two rings of teeth and a lip. This file is CC0.
## Lengths are in the pixels of these pictures, from the middle of the head. Delete the node to do without it.
extends Node

const HeadMotion: GDScript = preload("head_motion.gd")
const Painter: GDScript = preload("painter.gd")

const ANTENNA_JOINTS: int = 14
const ANTENNA_PALE: Color = Color("e8dcbc")
const INNER_TEETH: Color = Color("b87c90")
const PINCER_HINGE: Vector2 = Vector2(7, -18)

@export_group("Mouth", "mouth_")
@export var mouth_position: Vector2 = Vector2(11, 0)
@export_range(0.0, 1.6, 0.01, "or_greater") var mouth_size: float = 1.0
## How many are in each ring.
@export_range(0, 20) var mouth_teeth: int = 9
## In degrees a second. The inner teeth turn the other way.
@export var mouth_spin: float = 55.0

@export_group("Antennae", "antenna_")
## How many are on each side.
@export_range(0, 4) var antenna_count: int = 2
@export var antenna_length: float = 52.0
## The other side mirrors it.
@export var antenna_root: Vector2 = Vector2(12, -22)

@export_group("Pictures")
@export var pincer: Texture2D
@export var throat: Texture2D
@export var tooth: Texture2D
@export var lip: Texture2D


## The antennae and the pincers.
func draw_behind(painter: Painter, skull: Transform2D, motion: HeadMotion) -> void:
	for side: int in [-1, 1]:
		for antenna: int in antenna_count:
			_draw_antenna(painter, skull, motion, antenna, side)
		var hinge: Transform2D = Transform2D(deg_to_rad(14.0 - 40.0 * motion.gape), PINCER_HINGE)
		painter.picture(pincer, _mouth(skull).scaled_local(Vector2(1, side)) * hinge, Color.WHITE, Vector2(6, 17))


## The mouth.
func draw_in_front(painter: Painter, skull: Transform2D, motion: HeadMotion) -> void:
	var outer: Transform2D = _mouth(skull).rotated_local(deg_to_rad(motion.spin))
	var inner: Transform2D = _mouth(skull).rotated_local(deg_to_rad(-motion.spin))
	painter.picture(throat, inner)
	_draw_teeth(painter, inner, 11.0 + motion.gape, 0.6 - 0.16 * motion.gape, INNER_TEETH, motion.gape)
	_draw_teeth(painter, outer, 18.0, 1.2 - 0.45 * motion.gape, Color.WHITE, motion.gape)
	painter.picture(lip, outer)


func _mouth(skull: Transform2D) -> Transform2D:
	return skull.translated_local(mouth_position).scaled_local(Vector2.ONE * mouth_size)


# They point at the middle when clenched, and fold aside like an iris as they open.
func _draw_teeth(painter: Painter, ring: Transform2D, radius: float, length: float, tint: Color, gape: float) -> void:
	var stretch: Vector2 = Vector2(length, minf(0.9, length + 0.05))
	var rooted: Transform2D = Transform2D(deg_to_rad(182.0 + 14.0 * gape), stretch, 0.0, Vector2(radius, 0.0))
	for each: int in mouth_teeth:
		painter.picture(tooth, ring.rotated_local(TAU * each / mouth_teeth) * rooted, tint, Vector2(0.0, 3.5))


func _draw_antenna(painter: Painter, skull: Transform2D, motion: HeadMotion, antenna: int, side: int) -> void:
	var stride: float = antenna_length * (1.0 - 0.14 * antenna) / ANTENNA_JOINTS
	var points: PackedVector2Array = [Vector2(antenna_root.x - 5.0 * antenna, side * antenna_root.y)]
	for joint: int in range(1, ANTENNA_JOINTS + 1):
		var along: float = float(joint) / ANTENNA_JOINTS
		var splay: float = side * (-72.0 - 28.0 * antenna + 40.0 * along)
		var bend: float = motion.antenna_bend(2 * antenna + maxi(0, side), along)
		points.append(points[-1] + Vector2.from_angle(deg_to_rad(splay + bend)) * stride)
	points = skull * points
	var girth: float = skull.x.length() / painter.pixel
	for ink: bool in [true, false]:
		for joint: int in range(1, ANTENNA_JOINTS + 1):
			var width: float = maxf(1.0, roundf(girth * (2 if 2 * joint < ANTENNA_JOINTS else 1))) + (2 if ink else 0)
			painter.line(points[joint - 1], points[joint], width, Painter.INK if ink else ANTENNA_PALE)
