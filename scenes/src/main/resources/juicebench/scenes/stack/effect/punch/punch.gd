## Jumps to another size and angle, and comes back on a spring. This file is CC0.
extends "effect.gd"

const Spring: GDScript = preload("spring.gd")

## Its size at the first moment.
@export_range(0.05, 2.0, 0.01, "or_greater") var scale: float = 1.3
## How far it is tipped at the first moment, in degrees.
@export_range(-45.0, 45.0, 0.1, "or_less", "or_greater") var turn: float = 0.0
@export_range(1.0, 800.0, 1.0, "or_greater") var stiffness: float = 200.0
@export_range(0.5, 40.0, 0.1, "or_greater") var damping: float = 10.0

var _spring: Spring = Spring.new()


func _length() -> float:
	_spring.tune(stiffness, damping)
	return _spring.settles


func _play() -> void:
	var share: float = _strength * _spring.at(_age)
	_pose.size *= maxf(0.05, 1.0 + (scale - 1.0) * share)
	_pose.turn += deg_to_rad(-turn if _direction.x < 0.0 else turn) * share
