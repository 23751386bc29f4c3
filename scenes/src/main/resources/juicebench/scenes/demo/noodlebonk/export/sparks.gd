## The stars of a hit and the dust of a jump. They are drawn in the small target, and so get its outline.
## This file is CC0.
extends Node2D

const CELL: float = 11.0
const FRAMES: int = 3
const LIFE: float = 0.35

## A row of stars and a row of dust.
@export var sheet: Texture2D
## How far they fly, as a factor.
@export var reach: float = 1.0
## The size of one of the sheet's pixels.
@export var zoom: float = 1.0

var _sparks: Array[Spark] = []
var _from_world: Transform2D = Transform2D.IDENTITY


class Spark:
	var row: int
	var from: Vector2
	var flight: Vector2
	var age: float = 0.0


func stars(point: Vector2, push: Vector2) -> void:
	for side: float in [-1.0, 1.0]:
		_add(0, point, push.normalized().rotated(deg_to_rad(80.0 * side)) * 34.0)


func dust(point: Vector2) -> void:
	for side: float in [-1.0, 1.0]:
		_add(1, point + Vector2(22.0 * side, -4.0) * reach, Vector2(26.0 * side, -8.0))


## Where the small target now lies in the world. The sparks stay behind as it moves.
func place(target: Transform2D) -> void:
	_from_world = target.affine_inverse()
	if not _sparks.is_empty():
		queue_redraw()


func _physics_process(delta: float) -> void:
	for spark: Spark in _sparks:
		spark.age += delta / LIFE
	while not _sparks.is_empty() and _sparks[0].age >= 1.0:
		_sparks.pop_front()


func _draw() -> void:
	var side: Vector2 = Vector2(CELL, CELL)
	for spark: Spark in _sparks:
		var at: Vector2 = _from_world * (spark.from + spark.flight * (1.0 - pow(1.0 - spark.age, 3.0)))
		var cell: Vector2 = Vector2(floorf(spark.age * FRAMES), spark.row)
		draw_texture_rect_region(sheet, Rect2(at.round() - (side / 2.0).floor() * zoom, side * zoom), Rect2(cell * CELL, side))


func _add(row: int, from: Vector2, flight: Vector2) -> void:
	var spark: Spark = Spark.new()
	spark.row = row
	spark.from = from
	spark.flight = flight * reach
	_sparks.append(spark)
