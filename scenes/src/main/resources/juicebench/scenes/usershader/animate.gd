## Animates uniforms of its parent's material. Each child is one of them. This file is CC0.
extends Node

## The last value that does not repeat has arrived.
signal finished

const ValueTween: GDScript = preload("value_tween.gd")

## Without it, the values wait at their starts until play().
@export var autoplay: bool = true

var _age: float = 0.0


func _ready() -> void:
	stop()
	set_process(autoplay)


## From the start.
func play() -> void:
	stop()
	set_process(true)


## Puts each value back to its start.
func stop() -> void:
	set_process(false)
	_age = 0.0
	for tween: ValueTween in get_children():
		_material().set_shader_parameter(tween.value, tween.start())


func _process(delta: float) -> void:
	_age += delta
	var over: bool = true
	for tween: ValueTween in get_children():
		_material().set_shader_parameter(tween.value, tween.at(_age))
		over = over and _age >= tween.length()
	if over:
		set_process(false)
		finished.emit()


func _material() -> ShaderMaterial:
	return (get_parent() as CanvasItem).material as ShaderMaterial
