## Lures the worm round a figure of eight, or to the pointer while a button is down. Space makes it lunge.
extends Node2D

const Worm: GDScript = preload("worm.gd")

## The worm's top speed, in pixels a second.
@export var speed: float = 160.0
## Half the width and the height of the figure.
@export var reach: Vector2 = Vector2(160, 65)

var _seconds: float = 0.0

@onready var _worm: Worm = $Worm
@onready var _home: Vector2 = _worm.position


func _physics_process(delta: float) -> void:
	_seconds += delta
	var turn: float = 0.6 + _seconds * 0.6 * speed / reach.x
	var goal: Vector2 = to_global(_home + reach * Vector2(sin(turn), sin(2.0 * turn)))
	_worm.swim_to(get_global_mouse_position() if Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT) else goal)
	if Input.is_action_pressed("ui_accept"):
		_worm.lunge()
