## A chain of equal bones along x, which the poses bend. This file is CC0.
extends Skeleton2D

## How far past its ends a bone still pulls, in bone lengths. The skin's weights were made with this.
const SOFTNESS: float = 1.0

# Each bone in this node's space.
var _placed: Array[Transform2D] = []

@onready var _bones: Array[Node] = find_children("*", "Bone2D")
@onready var _first: Bone2D = _bones[0]


## Puts the middle of the bent chain on the origin, so that the body stays over its collider.
func centre() -> void:
	var so_far: Transform2D = Transform2D.IDENTITY
	var middle: Vector2 = Vector2.ZERO
	_placed.clear()
	for bone: Bone2D in _bones:
		so_far *= bone.transform
		_placed.append(so_far)
		middle += so_far * Vector2(bone.get_length() / 2.0, 0.0) / _bones.size()
	_first.position -= middle
	for index: int in _placed.size():
		_placed[index] = _placed[index].translated(-middle)


## Where the skin takes a point that rests there, and how far it turns it.
func carry(point: Vector2) -> Transform2D:
	var count: int = _placed.size()
	var along: float = point.x / _first.get_length() + count / 2.0
	var place: Vector2 = Vector2.ZERO
	var turn: float = 0.0
	var passed: float = 1.0
	for index: int in count:
		var passed_next: float = 0.0 if index == count - 1 else _beyond(along - index - 1.0)
		place += (passed - passed_next) * (_placed[index] * Vector2((along - index) * _first.get_length(), point.y))
		turn += (passed - passed_next) * _placed[index].get_rotation()
		passed = passed_next
	return Transform2D(turn, place)


func _beyond(joint: float) -> float:
	return float(joint >= 0.0) if absf(joint) >= SOFTNESS else smoothstep(-SOFTNESS, SOFTNESS, joint)
