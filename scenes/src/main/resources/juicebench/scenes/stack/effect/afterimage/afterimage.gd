## Leaves fading copies of the sprite where it was. This file is CC0.
extends "drawn.gd"

const SpriteFrame: GDScript = preload("sprite_frame.gd")

## For how many seconds after its event it leaves them.
@export_range(0.0, 3.0, 0.001, "or_greater") var duration: float = 0.5
## The seconds from one copy to the next.
@export_range(0.01, 0.2, 0.001, "or_greater") var interval: float = 0.05
## The seconds that a copy takes to fade.
@export_range(0.01, 2.0, 0.001) var life: float = 0.3
## How solid a new copy is.
@export_range(0.0, 1.0, 0.01) var alpha: float = 0.4
@export var color: Color = Color.WHITE

var _copies: Array[Copy] = []
var _now: float = 0.0
var _next_age: float = 0.0
var _last: Vector2 = Vector2.INF


func _play() -> void:
	var frame: SpriteFrame = _pose.frame
	var here: Transform2D = _pose.sprite.global_transform
	var behind: Vector2 = _last - here.origin if _last.is_finite() else Vector2.ZERO
	_now += _delta
	_last = here.origin
	while _next_age <= (_age if event == &"" else minf(_age, duration)) + ROUNDING:
		# A copy that was due between two frames goes where the sprite was then.
		var late: float = _age - _next_age
		var copy: Copy = Copy.new()
		_pose.read_frame()
		copy.place = here.translated(behind * clampf(late / maxf(_delta, ROUNDING), 0.0, 1.0))
		copy.place *= Transform2D(0.0, frame.box.size.sign(), 0.0, frame.box.position).translated_local(frame.trim)
		copy.sheet = frame.sheet
		copy.region = frame.region
		copy.born = _now - late
		if copy.sheet != null:
			_copies.append(copy)
		_next_age += interval
	while not _copies.is_empty() and _now - _copies[0].born >= life:
		_copies.pop_front()
	_place_layer(Transform2D.IDENTITY)
	RenderingServer.canvas_item_clear(_layer)
	for copy: Copy in _copies:
		var left: float = minf(1.0, alpha * _strength) * (1.0 - maxf(0.0, _now - copy.born) / life)
		RenderingServer.canvas_item_add_set_transform(_layer, copy.place)
		copy.sheet.draw_rect_region(_layer, Rect2(Vector2.ZERO, copy.region.size), copy.region, Color(color, color.a * left))


func _length() -> float:
	return duration + life


func _start() -> void:
	super()
	_next_age = interval


func _rest() -> void:
	super()
	_copies.clear()
	_last = Vector2.INF


class Copy:
	var place: Transform2D
	var sheet: Texture2D
	var region: Rect2
	var born: float
