## A body or a tentacle. From the head down, each joint moves by its momentum, and is then pulled to within a link of
## the one before. This file is CC0.
extends RefCounted

## The longest that a link may be.
var link: float = 1.0
## The share of a movement that carries into the next 1/60 s.
var momentum: float = 0.0
## Whether only the pull counts as that movement.
var pull_only: bool = false

# In the world, with the head first. A Vector2 has too few digits for a whip, which magnifies every rounding.
var _x: PackedFloat64Array
var _y: PackedFloat64Array
# In pixels for each 1/60 s. During a step, they gather the movement that will be stored.
var _momentum_x: PackedFloat64Array
var _momentum_y: PackedFloat64Array


## The number of the tail's joint, or -1 while it has none.
func last() -> int:
	return _x.size() - 1


func joint(index: int) -> Vector2:
	return Vector2(_x[index], _y[index])


## Along the line through its neighbours, towards the head.
func angle(index: int) -> float:
	return (joint(maxi(0, index - 1)) - joint(mini(last(), index + 1))).angle()


## Puts a joint at rest on a spot.
func place(index: int, x: float, y: float) -> void:
	_x[index] = x
	_y[index] = y
	_momentum_x[index] = 0.0
	_momentum_y[index] = 0.0


## New joints start where the tail is, or on this spot if there is none.
func resize(segments: int, x: float, y: float) -> void:
	while _x.size() <= segments:
		_x.append(x if _x.is_empty() else _x[-1])
		_y.append(y if _y.is_empty() else _y[-1])
		_momentum_x.append(0.0)
		_momentum_y.append(0.0)
	_x.resize(segments + 1)
	_y.resize(segments + 1)
	_momentum_x.resize(segments + 1)
	_momentum_y.resize(segments + 1)


func step(head_x: float, head_y: float, delta: float) -> void:
	_follow(head_x, head_y, 60.0 * delta)
	_store_momentum(60.0 * delta)


## With the last joint pinned. The head stops short of a target that is out of reach.
func step_tethered(target: Vector2, pin: Vector2, delta: float) -> void:
	_follow(target.x, target.y, 60.0 * delta)
	place(last(), pin.x, pin.y)
	for index: int in range(last() - 1, -1, -1):
		_pull(index, index + 1)
	_store_momentum(60.0 * delta)


func _follow(head_x: float, head_y: float, ticks: float) -> void:
	place(0, head_x, head_y)
	var remembered: float = 0.0 if pull_only else ticks
	for index: int in range(1, _x.size()):
		_x[index] += _momentum_x[index] * ticks
		_y[index] += _momentum_y[index] * ticks
		_momentum_x[index] *= remembered
		_momentum_y[index] *= remembered
		_pull(index, index - 1)


func _pull(index: int, leader: int) -> void:
	var gap_x: float = _x[leader] - _x[index]
	var gap_y: float = _y[leader] - _y[index]
	var gap: float = sqrt(gap_x * gap_x + gap_y * gap_y)
	if gap > link:
		var share: float = 1.0 - link / gap
		_x[index] += gap_x * share
		_y[index] += gap_y * share
		_momentum_x[index] += gap_x * share
		_momentum_y[index] += gap_y * share


func _store_momentum(ticks: float) -> void:
	# Equal to the momentum at 60 Hz. At any other rate, a joint coasts as far as it does there.
	var kept: float = momentum / (momentum + ticks * (1.0 - momentum)) / ticks
	for index: int in range(1, _x.size()):
		var moved: float = sqrt(_momentum_x[index] * _momentum_x[index] + _momentum_y[index] * _momentum_y[index])
		# Without the cap, a whip would grow along a long chain without bound.
		var share: float = 0.0 if moved < 1e-9 else minf(kept, link / moved)
		_momentum_x[index] *= share
		_momentum_y[index] *= share
