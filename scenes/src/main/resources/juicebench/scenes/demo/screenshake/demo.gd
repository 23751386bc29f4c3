## Shakes once at the start, and again on a click or on Space.
extends Node2D

const ShakeCamera: GDScript = preload("shake_camera.gd")

@onready var _camera: ShakeCamera = $ShakeCamera


func _ready() -> void:
	_camera.hit()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept") or (event is InputEventMouseButton and event.is_pressed()):
		_camera.hit()
