## The head, a segment or a shell: its picture, the bright copy beneath, and its hit shape. This file is CC0.
extends RefCounted

var usual: Texture2D
var bright: Texture2D
var shape: Shape2D
## From the picture, about its middle, to the joint.
var placing: Transform2D
## The part of both pictures that shows now.
var region: Rect2


## An animation is a square grid, and [param ends] has the second at which each of its frames ends.
func show_frame(ends: PackedFloat64Array, seconds: float) -> void:
	if usual == null:
		return
	var count: int = maxi(1, ends.size())
	var columns: int = ceili(sqrt(count))
	var cell: Vector2 = usual.get_size() / Vector2(columns, ceilf(float(count) / columns))
	var frame: int = 0 if count == 1 else ends.bsearch(fmod(seconds + 1e-5, ends[-1]), false)
	region = Rect2(cell * Vector2(frame % columns, floorf(float(frame) / columns)), cell)
