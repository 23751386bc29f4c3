## An effect that draws just behind the sprite or just in front of it, in the world's pixels. This file is CC0.
extends "effect.gd"

const SpriteLook: GDScript = preload("sprite_look.gd")

var _layer: RID


func _init() -> void:
	follows = true


func detach() -> void:
	super()
	if _layer.is_valid():
		RenderingServer.free_rid(_layer)
		_layer = RID()


func _start() -> void:
	if not _layer.is_valid():
		_layer = RenderingServer.canvas_item_create()
		RenderingServer.canvas_item_set_parent(_layer, _pose.sprite.get_canvas_item())
		RenderingServer.canvas_item_set_draw_index(_layer, get_index() - get_parent().get_child_count())
		if RenderingServer.has_method(&"canvas_item_set_interpolated"):
			RenderingServer.call(&"canvas_item_set_interpolated", _layer, false)
	var filter: int = SpriteLook.filter_of(_pose.sprite)
	RenderingServer.canvas_item_set_default_texture_filter(_layer, filter as RenderingServer.CanvasItemTextureFilter)
	RenderingServer.canvas_item_set_draw_behind_parent(_layer, not _is_in_front())


func _rest() -> void:
	if _layer.is_valid():
		RenderingServer.canvas_item_clear(_layer)


func _is_in_front() -> bool:
	return false


# Puts the layer at a place in the world, although it is the sprite's child.
func _place_layer(place: Transform2D) -> void:
	var sprite: Transform2D = _pose.sprite.get_global_transform()
	if sprite.determinant() != 0.0:
		RenderingServer.canvas_item_set_transform(_layer, sprite.affine_inverse() * place)
