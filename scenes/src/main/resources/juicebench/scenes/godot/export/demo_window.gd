## Fits the demo to the window, whatever the project's own size. The effect does not need it.
extends Node

@export var size: Vector2i = Vector2i(480, 270)


func _enter_tree() -> void:
	if owner == get_tree().current_scene:
		get_window().content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
		get_window().content_scale_size = size
