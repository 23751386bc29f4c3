## The camera leans in quickly, and drifts back out. This file is CC0.
extends "effect.gd"

## How much larger everything is at the closest.
@export_range(0.5, 4.0, 0.01) var scale: float = 1.2
## In seconds, in and out.
@export_range(0.0, 2.0, 0.001, "or_greater") var duration: float = 0.4


func _length() -> float:
	return duration


func _likeness() -> Variant:
	return Vector2(scale, duration)


func _play() -> void:
	if _age < duration:
		# A quarter of the time goes on the way in.
		var time: float = 4.0 * _age / duration
		var share: float = time * (2.0 - time) if time < 1.0 else 0.5 + 0.5 * cos(PI * (time - 1.0) / 3.0)
		_pose.zoom *= pow(scale, _strength * share)
