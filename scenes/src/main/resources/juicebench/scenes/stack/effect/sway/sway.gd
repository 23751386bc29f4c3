## Two scrolling noises shift the point where each pixel is read. This file is CC0.
extends "steady_look.gd"

## How far they can move that point, as a share of the frame.
@export_range(0.0, 1.0, 0.001) var distortion: float = 0.12
## How fast they scroll.
@export_range(0.0, 1.5, 0.01, "or_less", "or_greater") var time_scale: float = 0.3
## At 1 the base stays still, and at 0 all of it moves.
@export_range(0.0, 1.0, 0.01) var rooted: float = 1.0


func _send_values() -> void:
	var size: Vector2 = _pose.frame.box.size.abs()
	_send("distortion", distortion)
	_send("time_scale", time_scale)
	_send("root_strength", rooted)
	_grow(ceilf(distortion / 2.0 * maxf(size.x, size.y)))
