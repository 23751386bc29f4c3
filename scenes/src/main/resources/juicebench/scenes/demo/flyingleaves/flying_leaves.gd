## Tells the leaves' shader what it cannot see for itself. The tuned values are in the process material. This file is CC0.
extends GPUParticles2D

static var _planted: int = 0

## Trees with the same number shed the same leaves. Below 0, it takes the next free one.
@export var tree_number: int = -1


func _ready() -> void:
	if tree_number < 0:
		tree_number = _planted
		_planted += 1
	_send("tree_number", tree_number)


func _process(_delta: float) -> void:
	_send("amount", amount)


func _send(uniform: StringName, value: int) -> void:
	var flight: ShaderMaterial = process_material
	if flight.get_shader_parameter(uniform) != value:
		flight.set_shader_parameter(uniform, value)
