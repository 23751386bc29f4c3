## Squash and stretch about the feet, keeping the area. This file is CC0.
extends "effect.gd"

const Spring: GDScript = preload("spring.gd")

## Its height at the extreme. Below 1 is a squash, and above 1 a stretch.
@export_range(0.1, 4.0, 0.01) var height: float = 0.6
## The seconds that it takes to get there.
@export_range(0.0, 1.0, 0.001, "or_greater") var ease_in: float = 0.0
@export_range(0.0, 0.3, 0.001, "or_greater") var hold: float = 0.04
## The seconds that it takes to spring back.
@export_range(0.0, 1.5, 0.001, "or_greater") var duration: float = 0.4
## At 0 it eases back, and towards 1 it wobbles like jelly.
@export_range(0.0, 0.95, 0.01) var bounce: float = 0.6:
	set(value):
		bounce = value
		_spring.tune_bounce(value)

var _spring: Spring = Spring.new()


func _init() -> void:
	_spring.tune_bounce(bounce)


func _length() -> float:
	return ease_in + hold + duration


func _play() -> void:
	var released: float = _age - ease_in - hold
	var share: float = 1.0
	if _age < ease_in:
		share = 0.5 - 0.5 * cos(PI * _age / ease_in)
	elif released > 0.0:
		share = _spring.at(released / duration) if released < duration else 0.0
	_pose.height *= clampf(pow(height, _strength * share), 0.05, 20.0)
