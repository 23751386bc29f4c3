## Puts the tree that it is under at a point of its own in the sway, so that no two move in step. This file is CC0.
extends Node

# Steps of the golden ratio spread any number of trees evenly.
const GOLDEN: float = 0.6180339887498949

static var _planted: int = 0

## How far ahead this tree is, from 0 to 1. Below 0, it takes the next free phase.
@export_range(-1.0, 1.0, 0.01) var phase: float = -1.0


func _ready() -> void:
	if phase < 0.0:
		phase = fmod(_planted * GOLDEN, 1.0)
		_planted += 1
	var leaves: CanvasItem = get_parent()
	(leaves.material as ShaderMaterial).set_shader_parameter("tree_phase", phase)
