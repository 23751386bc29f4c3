## A ring bursts out fast, slows, and thins to nothing. It stays where it started. This file is CC0.
extends "drawn.gd"

const HEIGHT_ON_GROUND: float = 0.28

@export var color: Color = Color.WHITE
## At first, in the art's pixels.
@export_range(0.0, 100.0, 0.1, "or_greater") var radius: float = 18.0
## How many times as large it ends.
@export_range(0.0, 20.0, 0.01) var growth: float = 2.4
@export_range(0.0, 30.0, 0.1, "or_greater") var thickness: float = 5.0
## In seconds.
@export_range(0.0, 1.5, 0.001, "or_greater") var duration: float = 0.36
@export_enum("body", "ground") var place: String = "body"
@export var shader: Shader

var _material: ShaderMaterial
var _spot: Transform2D
var _height: float = 1.0
var _placed: bool = false


func _play() -> void:
	if not _placed:
		_placed = true
		var own: Vector2 = (_pose.middle if _is_in_front() else _pose.feet) - _pose.frame.box.position
		# On a whole pixel of the art.
		_spot = _pose.at_rest.translated_local(_pose.frame.box.position + (own + Vector2(0.25, 0.25)).floor())
	var left: float = 1.0 - _age / duration if _age < duration else 0.0
	var grown: float = growth + (1.0 - growth) * left * left * left
	_material.set_shader_parameter(&"shape", Vector3(radius * _strength * grown, thickness * left, _height))
	_place_layer(_spot)


func _length() -> float:
	return duration


func _is_in_front() -> bool:
	return place == "body"


func _start() -> void:
	super()
	if _material == null:
		_material = ShaderMaterial.new()
		_material.shader = shader
	_placed = false
	_height = 1.0 if _is_in_front() else HEIGHT_ON_GROUND
	_material.set_shader_parameter(&"color", color)
	RenderingServer.canvas_item_clear(_layer)
	RenderingServer.canvas_item_set_material(_layer, _material.get_rid())
	# The shader sizes the quad. This is only so large that Godot does not take it for being off the screen.
	var reach: Vector2 = Vector2.ONE * (1.0 + radius * _strength * maxf(1.0, growth))
	RenderingServer.canvas_item_add_rect(_layer, Rect2(-reach, 2.0 * reach), Color.WHITE)


func _set_value(property: StringName, value: Variant) -> void:
	super(property, value)
	if _material != null:
		_material.set_shader_parameter(&"color", color)
