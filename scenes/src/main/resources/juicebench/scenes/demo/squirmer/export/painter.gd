## Draws on a node at places in the world, while that node is drawing. This file is CC0.
extends RefCounted

const Plate: GDScript = preload("plate.gd")

const INK: Color = Color("100a24")

## How much of the world one pixel of the stock parts covers.
var pixel: float

var _canvas: Node2D
var _from_world: Transform2D


func _init(canvas: Node2D, stock_pixel: float) -> void:
	_canvas = canvas
	_from_world = canvas.global_transform.affine_inverse()
	pixel = stock_pixel


## [param pivot] is the point of the picture that is placed. Without one, that is its middle.
func picture(texture: Texture2D, placed: Transform2D, tint: Color = Color.WHITE, pivot: Vector2 = Vector2.INF) -> void:
	if texture != null:
		_canvas.draw_set_transform_matrix(_from_world * placed)
		_canvas.draw_texture(texture, -pivot if pivot.is_finite() else -texture.get_size() / 2.0, tint)


## The two-sprite glow. A plate with no picture is a disc.
func plate(part: Plate, placed: Transform2D, top_alpha: float) -> void:
	_canvas.draw_set_transform_matrix(_from_world * placed)
	if part.usual == null:
		var color: Color = Color.GREEN_YELLOW.lerp(Color.DARK_SLATE_GRAY, top_alpha)
		_canvas.draw_circle(Vector2.ZERO, part.shape.get_rect().size.x / 2.0, color)
		return
	var whole: Rect2 = Rect2(-part.region.size / 2.0, part.region.size)
	var glows: bool = top_alpha < 1.0 and part.bright != null
	if glows:
		_canvas.draw_texture_rect_region(part.bright, whole, part.region)
	_canvas.draw_texture_rect_region(part.usual, whole, part.region, Color(Color.WHITE, top_alpha if glows else 1.0))


## The width is in pixels of the stock parts.
func line(from: Vector2, to: Vector2, width: float, color: Color) -> void:
	_canvas.draw_set_transform_matrix(_from_world)
	_canvas.draw_line(from, to, color, width * pixel)
