## Makes the creature that it is under hop about of its own accord. This file is CC0.
extends Node

const Creature: GDScript = preload("hopping_noodlebonk.gd")

const CHANCE_TO_TURN_BACK: float = 0.2

## Off, it jumps only when your game tells it to.
@export var by_itself: bool = true
## How long it sits between jumps, on average, in seconds.
@export var wait: float = 1.0
## Farther than this from where it started, it heads back. In pixels.
@export var roam: float = 130.0

var _sat_for: float = 0.0
var _patience: float = 0.5 * randf()
var _home: float = NAN

@onready var _creature: Creature = get_parent()


func _physics_process(delta: float) -> void:
	# Not when it is ready, since a game may place it after that.
	if is_nan(_home):
		_home = _creature.global_position.x
	# A wedged creature has no footing, but must get out too.
	var wedged: bool = _creature.touching and _creature.linear_velocity.length() < _creature.hit_speed / 7.0
	if _creature.grounded or wedged:
		_sat_for += delta
		if by_itself and _sat_for >= _patience * wait:
			_hop()


func _hop() -> void:
	var from_home: float = _creature.global_position.x - _home
	var way: float = -_creature.facing if randf() < CHANCE_TO_TURN_BACK else _creature.facing
	_creature.jump((-signf(from_home) if absf(from_home) > roam else way) * randf_range(0.6, 1.3), randf_range(0.6, 1.3))
	_sat_for = 0.0
	_patience = randf_range(0.3, 1.7)
