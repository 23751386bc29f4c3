## An effect that is one stage of the merged material. This file is CC0.
extends "effect.gd"

## What its uniforms start with in that material.
@export var stage: String = ""

var _mix: float = 0.0
var _mix_name: StringName


func attach(pose: Pose, shared: RefCounted) -> void:
	_mix_name = StringName("juice_mix_" + stage)
	_mix = 0.0
	super(pose, shared)
	_send_values()


func _start() -> void:
	_send_values()


func _rest() -> void:
	_show(0.0)


func _stays() -> bool:
	return _tweens.any(func(tween: ValueTween) -> bool: return tween.repeat == "hold")


func _set_value(property: StringName, value: Variant) -> void:
	set(property, value)
	_send_values()


# Gives the material its values.
func _send_values() -> void:
	pass


func _send(uniform: String, value: Variant) -> void:
	_pose.material.set_shader_parameter(stage + "_" + uniform, value)


# How many pixels it may draw beyond the frame.
func _grow(pixels: float) -> void:
	_pose.material.set_shader_parameter("juice_grow_" + stage, pixels)


# From 0 for not at all, to 1.
func _show(mix: float) -> void:
	if mix != _mix:
		if _mix == 0.0 or mix == 0.0:
			_pose.need_look(mix > 0.0)
		_mix = mix
		_pose.material.set_shader_parameter(_mix_name, mix)
