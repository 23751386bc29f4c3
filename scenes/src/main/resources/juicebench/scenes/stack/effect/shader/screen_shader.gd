## A shader over the whole screen. Each child animates one of its values. This file is CC0.
extends "steady_look.gd"

## Each instance works on a copy.
@export var material: ShaderMaterial
## It acts on all that is drawn on lower layers, so put a HUD on a higher one.
@export var layer: int = 0
## Whether the shader's subject_uv is to be told where the sprite is.
@export var wants_subject: bool = false

var _canvas: CanvasLayer
var _copy: ShaderMaterial


func attach(pose: Pose, shared: RefCounted) -> void:
	if _canvas == null:
		var screen: ColorRect = ColorRect.new()
		_copy = material.duplicate()
		screen.material = _copy
		screen.mouse_filter = Control.MOUSE_FILTER_IGNORE
		screen.set_anchors_preset(Control.PRESET_FULL_RECT)
		_canvas = CanvasLayer.new()
		_canvas.layer = layer
		_canvas.visible = false
		_canvas.add_child(screen)
		add_child(_canvas, false, Node.INTERNAL_MODE_BACK)
	super(pose, shared)


func detach() -> void:
	super()
	_show(0.0)


func _set_value(property: StringName, value: Variant) -> void:
	_copy.set_shader_parameter(property, value)


# A player who has turned the flashes off gets none of it.
func _show(mix: float) -> void:
	var shown: bool = mix > 0.0 and (event == &"" or _shared.get(&"intensity") > 0.0)
	if shown != _canvas.visible:
		_canvas.visible = shown
		if wants_subject and shown:
			RenderingServer.frame_pre_draw.connect(_find_subject)
		elif wants_subject:
			RenderingServer.frame_pre_draw.disconnect(_find_subject)


func _find_subject() -> void:
	var on_screen: Vector2 = _pose.sprite.get_global_transform_with_canvas() * _pose.middle
	_copy.set_shader_parameter(&"subject_uv", on_screen / get_viewport().get_visible_rect().size)
