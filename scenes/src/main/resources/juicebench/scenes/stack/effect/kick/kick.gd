## Shoves the camera along the event's direction. This file is CC0.
extends "shove.gd"


func _likeness() -> Variant:
	return Vector3(distance, out, back)


func _play() -> void:
	_pose.camera += _push()
