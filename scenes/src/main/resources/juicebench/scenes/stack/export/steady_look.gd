## A look that is simply on: always, or for a while after its event. This file is CC0.
extends "look.gd"

## How long it shows after its event. With values that are animated once, it lasts as long as they take.
@export_range(0.0, 3.0, 0.001, "or_greater") var duration: float = 0.5
## With an animated value, it also shows between events, with that value at its start.
@export var between: bool = true


func _length() -> float:
	var longest: float = 0.0
	for tween: ValueTween in _tweens:
		longest = maxf(longest, tween.length())
	return duration if longest == 0.0 or longest == INF else longest


func _play() -> void:
	_show(minf(1.0, _strength))


func _rest() -> void:
	_show(1.0 if between and not _tweens.is_empty() else 0.0)


func _is_settled() -> bool:
	return _tweens.all(func(tween: ValueTween) -> bool: return _age >= tween.length())
