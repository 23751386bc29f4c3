## Hops the creature to and fro, with a somersault on the way back.
extends Node2D

const Noodlebonk: GDScript = preload("noodlebonk.gd")
const HOP_SECONDS: float = 1.0
const REST_SECONDS: float = 0.7

## Its length and its height, in pixels.
@export var hop: Vector2 = Vector2(160, 110)

var _seconds: float = 0.0

@onready var _creature: Noodlebonk = $Noodlebonk
@onready var _home: Vector2 = _creature.position


func _physics_process(delta: float) -> void:
	var before: float = _seconds
	_seconds += delta
	if before < HOP_SECONDS and _seconds >= HOP_SECONDS:
		_creature.bump()
	if _seconds >= HOP_SECONDS + REST_SECONDS:
		_seconds = 0.0
		_creature.mirrored = not _creature.mirrored
		_creature.jump()
	var share: float = minf(_seconds / HOP_SECONDS, 1.0)
	var way: float = -1.0 if _creature.mirrored else 1.0
	_creature.position = (_home + hop * Vector2(way * (share - 0.5), -4.0 * share * (1.0 - share))).round()
	_creature.body_angle = -360.0 * share if _creature.mirrored else -35.0 * sin(TAU * share)
