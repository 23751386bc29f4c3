## An effect that pushes something along the event's direction and lets it back. This file is CC0.
extends "effect.gd"

## In the art's pixels.
@export_range(0.0, 60.0, 0.1, "or_greater") var distance: float = 12.0
## The seconds that it takes to get there.
@export_range(0.0, 0.5, 0.001, "or_greater") var out: float = 0.05
## The seconds that it takes to come back.
@export_range(0.0, 1.0, 0.001, "or_greater") var back: float = 0.18


func _length() -> float:
	return out + back


# It leaves fast and slows, and comes back softly.
func _push() -> Vector2:
	if _age < out:
		return _direction * (_strength * distance * _age / out * (2.0 - _age / out))
	if _age >= out + back:
		return Vector2.ZERO
	return _direction * (_strength * distance * (0.5 + 0.5 * cos(PI * (_age - out) / back)))
