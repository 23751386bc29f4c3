## Eyes that stay upright, blink, and sometimes react, after "How I made the look of Noodlebonks" by ggauroras.
## This file is CC0. The sprite has a frame for each look.
extends Sprite2D

enum Look { OPEN, BLINK, HAPPY, SURPRISED }

const BLINK_SECONDS: float = 0.12

## The shortest wait for a blink, in seconds.
@export var blink_min: float = 1.0
## The longest.
@export var blink_max: float = 4.0
## The chance that a jump looks happy.
@export_range(0.0, 1.0) var happy_chance: float = 0.125
## The chance that hitting a barrier looks surprised.
@export_range(0.0, 1.0) var surprised_chance: float = 0.333
## How long either look lasts, in seconds.
@export var mood_time: float = 0.9
## How far the pupils can move, in the sprite's pixels.
@export var glance: float = 1.0

## The way that it looks, up to 1 long.
var gaze: Vector2 = Vector2.ZERO

var _look_left: float = 0.0

@onready var _pupils: Sprite2D = $Pupils
@onready var _until_blink: float = randf_range(blink_min, blink_max)


func jump() -> void:
	if randf() < happy_chance:
		_show(Look.HAPPY, mood_time)


func bump() -> void:
	if randf() < surprised_chance:
		_show(Look.SURPRISED, mood_time)


func _physics_process(delta: float) -> void:
	global_transform = Transform2D(0.0, global_scale.abs(), 0.0, global_position.round())
	_blink(delta)
	_pupils.visible = frame == Look.OPEN
	_pupils.position = (gaze * glance).round()


func _blink(delta: float) -> void:
	if frame != Look.OPEN:
		_look_left -= delta
		if _look_left <= 0.0:
			frame = Look.OPEN
		return
	_until_blink -= delta
	if _until_blink <= 0.0:
		_show(Look.BLINK, BLINK_SECONDS)
		_until_blink = randf_range(blink_min, blink_max)


func _show(look: Look, seconds: float) -> void:
	frame = look
	_look_left = seconds
