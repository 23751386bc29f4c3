## The path that was tuned. Godot's noise has another pattern.
extends RefCounted

var _numbers: PackedFloat32Array = Marshalls.base64_to_raw(NUMBERS.strip_escapes()).to_float32_array()


## x, y and the roll at strength 1.
func at(seconds: float) -> Vector3:
	var count: int = roundi(_numbers.size() / 3.0)
	var ticks: float = seconds * 60.0 - 1.0
	var place: float = fposmod(ticks, count) if CLOSES else pingpong(ticks, count - 1)
	return _at_tick(int(place) % count).lerp(_at_tick((int(place) + 1) % count), place - floorf(place))


func _at_tick(tick: int) -> Vector3:
	return Vector3(_numbers[3 * tick], _numbers[3 * tick + 1], _numbers[3 * tick + 2])


# Whether the path's end leads back into its start. If not, it runs to and fro.
const CLOSES: bool = false
# Three 32-bit floats for each 1/60 s, in Base64.
const NUMBERS: String = ""
