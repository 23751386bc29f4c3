## Hit-stop and slow motion, as factors on the game's own Engine.time_scale. This file is CC0.
## A hit during a freeze can only raise it to that hit's own length, and the game then runs for half as long before it
## can freeze again. So no flurry of hits can hang it. Of several slow motions, the slowest counts.
extends RefCounted

## Not quite zero, so that a game which pauses with a time scale of 0 can be told from a freeze.
const FROZEN: float = 0.000001

# In real seconds. _now is the start of the frame whose speed is being planned.
var _now: float = 0.0
var _start: float = 0.0
var _end: float = 0.0
var _freezers: Array[RefCounted] = []
# Each is its start, its owner, and its duration or its rule.
var _freezes: Array[Array] = []
var _slowings: Array[Array] = []
var _speed: float = 1.0
var _games_scale: float = 1.0


func freeze(by: RefCounted, wait: float, duration: float) -> void:
	var place: int = _freezes.size()
	while place > 0 and _freezes[place - 1][0] > _now + wait:
		place -= 1
	_freezes.insert(place, [_now + wait, by, duration])


func slow(by: RefCounted, wait: float, rule: Callable) -> void:
	_slowings.append([_now + wait, by, rule])


func forget(by: RefCounted) -> void:
	var of_others: Callable = func(entry: Array) -> bool: return entry[1] != by
	_freezes.assign(_freezes.filter(of_others))
	_slowings.assign(_slowings.filter(of_others))
	_freezers.erase(by)
	if _freezers.is_empty():
		_end = minf(_end, _now)
		_start = minf(_start, _end)


func advance(real: float) -> void:
	_now += real


func is_at_rest() -> bool:
	return _speed == 1.0 and _freezes.is_empty() and _slowings.is_empty() and _now >= _end + (_end - _start) / 2.0


## Sets the speed of the next frame, which is taken to last this long. A freeze may end within it.
func plan(real: float) -> void:
	while not _freezes.is_empty() and _freezes[0][0] < _now + real:
		var due: Array = _freezes.pop_front()
		_hit(due[0], due[1], due[2])
	var slowest: float = 1.0
	for place: int in range(_slowings.size() - 1, -1, -1):
		var age: float = _now - _slowings[place][0]
		var speed: float = (_slowings[place][2] as Callable).call(age, age + real)
		if speed < 0.0:
			_slowings.remove_at(place)
		else:
			slowest = minf(slowest, speed)
	var frozen: float = maxf(0.0, minf(_end, _now + real) - maxf(_start, _now)) / real
	_set_speed(maxf(FROZEN, snappedf((1.0 - frozen) * slowest, FROZEN)))


func _hit(start: float, by: RefCounted, duration: float) -> void:
	if start < _end:
		_end = maxf(_end, _start + duration)
	elif start >= _end + (_end - _start) / 2.0:
		_start = start
		_end = start + duration
		_freezers.clear()
	if by not in _freezers:
		_freezers.append(by)


func _set_speed(speed: float) -> void:
	var now: float = Engine.time_scale
	if _speed == 1.0:
		_games_scale = now
	elif now != _games_scale * _speed:
		# The game has changed it meanwhile. So tiny a number can only have been worked out from a frozen one.
		_games_scale = now / _speed if _speed == FROZEN and now < 100.0 * FROZEN else now
	_speed = 1.0 if speed > 1.0 - FROZEN else speed
	Engine.time_scale = _games_scale * _speed
