## A bright copy of the sprite shows through in pulses, after BitBull's squirmer. This file is CC0.
extends "steady_look.gd"

const SAMPLES: int = 32

@export var color: Color = Color.WHITE
## How much of the bright copy shows at a pulse's peak.
@export_range(0.0, 1.0, 0.01) var strength: float = 0.9
## In the art's pixels a second.
@export_range(0.0, 300.0, 0.1, "or_less", "or_greater") var speed: float = 60.0
## From one pulse to the next, in the art's pixels.
@export_range(1.0, 200.0, 0.1, "or_greater") var spacing: float = 70.0
## The share of the spacing that a pulse lights.
@export_range(0.07, 1.0, 0.01) var width: float = 0.5
## Which way they run, in degrees clockwise from the right.
@export_range(-360.0, 360.0, 1.0) var angle: float = 60.0


func _send_values() -> void:
	var top_alpha: PackedFloat32Array = []
	for sample: int in SAMPLES:
		var from_peak: float = minf(1.0, 2.0 * mini(sample, SAMPLES - sample) / SAMPLES / width)
		top_alpha.append(1.0 - strength * (1.0 + cos(PI * from_peak)) / 2.0)
	_send("top_alpha", top_alpha)
	_send("color", color)
	_send("speed", speed)
	_send("spacing", spacing)
	_send("heading", Vector2.from_angle(deg_to_rad(angle)))
