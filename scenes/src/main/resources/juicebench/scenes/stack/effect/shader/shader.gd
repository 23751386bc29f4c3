## A shader of your own. Its values are in the stack's Look material, and each child animates one. This file is CC0.
extends "steady_look.gd"

## How far beyond the frame it may carry the picture, in the art's pixels.
@export_range(0.0, 64.0, 1.0, "or_greater") var grow: float = 0.0


func _send_values() -> void:
	_grow(grow)


func _set_value(property: StringName, value: Variant) -> void:
	_send(property, value)
