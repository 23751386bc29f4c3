## Gives each pixel that is exactly one of the keys another colour. This file is CC0.
extends "steady_look.gd"

const REPLACEMENTS: Array[String] = ["primary_1", "primary_2", "secondary_1", "secondary_2", "accent_1", "accent_2"]

@export var key_1: Color = Color.RED
@export var color_1: Color = Color.RED
@export var key_2: Color = Color.BLUE
@export var color_2: Color = Color.BLUE
@export var key_3: Color = Color.GREEN
@export var color_3: Color = Color.GREEN
@export var key_4: Color = Color.YELLOW
@export var color_4: Color = Color.YELLOW
@export var key_5: Color = Color.CYAN
@export var color_5: Color = Color.CYAN
@export var key_6: Color = Color.MAGENTA
@export var color_6: Color = Color.MAGENTA


func _send_values() -> void:
	for pair: int in REPLACEMENTS.size():
		var key: Color = get("key_%d" % (pair + 1))
		_send("key_%d" % (pair + 1), Vector3(key.r, key.g, key.b))
		_send(REPLACEMENTS[pair], get("color_%d" % (pair + 1)))
