## Swims the worm in a figure of eight, or after the pointer while a button is down.
extends Node2D

## In pixels a second.
@export var speed: float = 160.0
## Half the width and the height of the figure.
@export var reach: Vector2 = Vector2(170, 75)

var _seconds: float = 0.0

@onready var _worm: Node2D = $Worm
@onready var _home: Vector2 = _worm.position


func _physics_process(delta: float) -> void:
	_seconds += delta
	var turn: float = _seconds * 0.85 * speed / reach.x
	var goal: Vector2 = _home + reach * Vector2(sin(turn), sin(2.0 * turn))
	if Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		goal = get_global_mouse_position()
	_worm.position = _worm.position.move_toward(goal, speed * delta)
