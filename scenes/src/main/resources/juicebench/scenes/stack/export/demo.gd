## Plays the stack's events as they were tuned, and moves the sprite in your game's place. This file is CC0.
## Then the keys 1 to 9 fire each event, and a click aims and fires. juice.tscn needs none of this.
extends Node2D

const Juice: GDScript = preload("juice.gd")
## A timer ends in the first frame that passes its time.
const EARLY: float = 0.0001

## Each has a time, a name, a strength and a direction, and a move with its hop and its seconds.
## It also says whether any effect hears it, and whether it is a blow of the foe's.
@export var events: Array[Dictionary] = []
## How far the sprite can go from the middle.
@export var room: Vector2 = Vector2(100.0, 50.0)

var _game_time: float = 0.0
var _last_blow: float = -INF
# For each blow that is coming, the foe's frame.
var _winding: Array[int] = []
# Each is an event and the share of its move that is done.
var _moves: Array[Array] = []
var _ground: Vector2 = Vector2.ZERO
var _last: Dictionary = {}

@onready var _juice: Juice = $Hero/Juice
@onready var _sprite: AnimatedSprite2D = $Hero/Sprite
@onready var _foe: Sprite2D = get_node_or_null(^"Foe")
@onready var _shadow: Sprite2D = get_node_or_null(^"Shadow")


func _ready() -> void:
	# So that a frame which falls on a change of picture shows the new one.
	_sprite.frame_progress = 0.0002
	for event: Dictionary in events:
		var time: float = event["time"]
		if event["blow"] and _foe != null:
			_at(time - 0.4, _wind_up.bind(4))
			_at(time - 0.15, _wind_up.bind(5))
		_at(time, _fire.bind(event, true))


func _process(delta: float) -> void:
	_game_time += delta
	_juice.set_look_time(_game_time)
	var height: float = 0.0
	for entry: Array in _moves:
		var event: Dictionary = entry[0]
		var move: Vector2 = event["move"]
		var hop: float = event["hop"]
		var before: float = entry[1]
		var time: float = minf(1.0, before + delta / event["over"])
		entry[1] = time
		# A jump keeps its speed, and a dash loses it.
		_ground += move * (time - before if hop > 0.0 else time * (2.0 - time) - before * (2.0 - before))
		height += 4.0 * hop * time * (1.0 - time)
		_sprite.scale.x = _sprite.scale.x if move.x == 0.0 else signf(move.x)
	_moves.assign(_moves.filter(func(entry: Array) -> bool: return entry[1] < 1.0))
	_ground = _ground.clamp(-room, room)
	_sprite.position = (_ground + Vector2(0.501, 0.501 - height)).floor()
	if _foe != null:
		_shadow.position = (_ground + Vector2(0.501, 0.501)).floor()
		_show_foe()


func _unhandled_input(input: InputEvent) -> void:
	var named: Dictionary = {}
	for event: Dictionary in events:
		named[event["name"]] = named.get(event["name"], event)
	if not input.is_pressed() or input.is_echo() or named.is_empty():
		return
	var number: int = (input as InputEventKey).keycode - KEY_1 if input is InputEventKey else -1
	if number >= 0 and number < mini(9, named.size()):
		_last = named.values()[number]
	elif not (input is InputEventMouseButton or input.is_action(&"ui_accept")):
		return
	_last = (events[0] if _last.is_empty() else _last).duplicate()
	if input is InputEventMouseButton:
		var aim: Vector2 = _sprite.global_position.direction_to(get_global_mouse_position())
		_last.merge({"direction": aim, "move": aim * (_last["move"] as Vector2).length()}, true)
	_fire(_last, false)


# In real time, at the end of a frame, so that the next one is the first to show it.
func _at(time: float, action: Callable) -> void:
	if time < EARLY:
		action.call()
	else:
		get_tree().create_timer(time - EARLY, true, false, true).timeout.connect(action)


func _fire(event: Dictionary, on_timeline: bool) -> void:
	if event["heard"]:
		_juice.play(event["name"], event["strength"], event["direction"])
	_moves.append([event, 0.0])
	if event["blow"]:
		_last_blow = _game_time
		if on_timeline:
			_winding.erase(4)
			_winding.erase(5)


func _wind_up(frame: int) -> void:
	_winding.append(frame)
	_show_foe()


func _show_foe() -> void:
	var since: float = _game_time - _last_blow
	if since < 0.11:
		_foe.frame = 6
	elif not _winding.is_empty():
		_foe.frame = _winding.max()
	else:
		_foe.frame = 7 if since < 0.31 else int(_game_time * 5.0 + 0.001) % 4
