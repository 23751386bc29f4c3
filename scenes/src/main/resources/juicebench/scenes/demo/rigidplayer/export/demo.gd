## Moves the platform to and fro, and fetches the player back after a fall.
extends Node3D

var _seconds: float = 0.0

@onready var _platform: Node3D = $Platform
@onready var _player: RigidBody3D = $RigidPlayer


func _physics_process(delta: float) -> void:
	_seconds += delta
	_platform.position.x = 2.0 + 4.0 * sin(0.7 * _seconds)
	if _player.position.y < -20.0:
		_player.position = Vector3(0.0, 3.0, 0.0)
		_player.linear_velocity = Vector3.ZERO
