## Shoves the sprite along the event's direction. The body that holds it stays where it is. This file is CC0.
extends "shove.gd"


func _play() -> void:
	_pose.offset += _push()
