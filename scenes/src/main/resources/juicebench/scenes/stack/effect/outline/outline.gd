## Inks each clear pixel that has a drawn neighbour. This file is CC0.
extends "steady_look.gd"

## In the art's pixels.
@export_range(0.0, 8.0, 1.0) var width: float = 1.0
@export var color: Color = Color.WHITE
## Classic reads eight neighbours, and solid reads all within the width.
@export_enum("classic", "solid") var mode: String = "solid"


func _send_values() -> void:
	_send("width", width)
	_send("color", color)
	_send("mode", 1 if mode == "solid" else 0)
	_grow(ceilf(width))
