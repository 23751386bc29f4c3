## Burns the sprite away through a noise, with a glowing edge. This file is CC0.
extends "look.gd"

## The seconds that it takes to burn away.
@export_range(0.0, 2.0, 0.001, "or_greater") var duration: float = 0.6
## The seconds that it then stays gone.
@export_range(0.0, 2.0, 0.001, "or_greater") var hold: float = 0.3
## It comes back only on stop(), as for a hero who waits to respawn.
@export var stay: bool = false
@export var color: Color = Color.ORANGE
## How far the glow reaches into what is left.
@export_range(0.0, 0.5, 0.001) var edge: float = 0.12
## The size of the holes, in the art's pixels.
@export_range(0.5, 40.0, 0.1, "or_greater") var grain: float = 7.0


func _length() -> float:
	return duration + hold


func _stays() -> bool:
	return stay or super()


func _send_values() -> void:
	_send("color", color)
	_send("edge", edge)
	_send("grain", grain)


func _play() -> void:
	var amount: float = minf(1.0, _strength) * (_age / duration if _age < duration else 1.0)
	_send("amount", amount)
	_show(1.0 if amount > ROUNDING else 0.0)
