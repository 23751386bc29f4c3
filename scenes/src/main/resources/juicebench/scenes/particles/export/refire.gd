## Fires the demo's one-shot over and over. This file is CC0.
extends Node2D

@export var seconds: float = 1.0


func _ready() -> void:
	var timer: Timer = Timer.new()
	timer.timeout.connect(get_child(0).call.bind(&"restart"))
	add_child(timer)
	timer.start(seconds)
