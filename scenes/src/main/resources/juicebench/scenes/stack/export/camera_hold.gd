## Adds an offset and a zoom to a viewport's Camera2D, or to its canvas if it has none. This file is CC0.
extends RefCounted

const Pose: GDScript = preload("pose.gd")

var offset: Vector2 = Vector2.ZERO
var zoom: float = 1.0

var _viewport: Viewport
var _camera: Camera2D
var _rest_offset: Vector2
var _rest_zoom: Vector2
var _shown_offset: Vector2
var _shown_zoom: Vector2
var _holds_canvas: bool = false
var _rest_canvas: Transform2D
var _shown_canvas: Transform2D


func _init(viewport: Viewport) -> void:
	_viewport = viewport


## Returns false once all is as it was found.
func apply(intensity: float) -> bool:
	var active: bool = is_instance_valid(_viewport) and (offset != Vector2.ZERO or zoom != 1.0)
	var current: Camera2D = _viewport.get_camera_2d() if active else null
	if is_instance_valid(_camera):
		_rest_offset = Pose.games_own_pair(_camera.offset, _shown_offset, _rest_offset)
		_rest_zoom = Pose.games_own_pair(_camera.zoom, _shown_zoom, _rest_zoom)
		if _camera != current:
			_move(Vector2.ZERO, 1.0)
	if _holds_canvas and is_instance_valid(_viewport) and _viewport.canvas_transform == _shown_canvas:
		_viewport.canvas_transform = _rest_canvas
	_holds_canvas = active and current == null
	if current != null and not (is_instance_valid(_camera) and _camera == current):
		_rest_offset = current.offset
		_rest_zoom = current.zoom
	_camera = current
	if current != null:
		_move(offset * intensity, pow(zoom, intensity))
	elif active:
		_move_canvas(offset * intensity, pow(zoom, intensity))
	return active


func _move(by: Vector2, factor: float) -> void:
	_shown_offset = _rest_offset + by
	_shown_zoom = _rest_zoom * factor
	_camera.offset = _shown_offset
	if _camera.zoom != _shown_zoom:
		_camera.zoom = _shown_zoom


func _move_canvas(by: Vector2, factor: float) -> void:
	var centre: Vector2 = _viewport.get_visible_rect().size / 2.0
	_rest_canvas = _viewport.canvas_transform
	_shown_canvas = _rest_canvas.translated_local(-by).translated(-centre).scaled(Vector2.ONE * factor).translated(centre)
	_viewport.canvas_transform = _shown_canvas
