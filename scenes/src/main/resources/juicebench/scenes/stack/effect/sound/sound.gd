## Plays a sound, at a pitch that differs a little each time. This file is CC0.
extends "effect.gd"

@export var stream: AudioStream
## Where 1 is the file as it is.
@export_range(0.0, 4.0, 0.01) var volume: float = 0.8
@export_range(0.2, 5.0, 0.01) var pitch: float = 1.0
## The share by which the pitch may differ, up or down.
@export_range(0.0, 0.5, 0.01) var spread: float = 0.1
@export var bus: StringName = &"Master"

var _player: AudioStreamPlayer
var _generator: RandomNumberGenerator = RandomNumberGenerator.new()


func reset() -> void:
	super()
	if _player != null:
		_player.stop()


func _length() -> float:
	return 0.0 if stream == null else stream.get_length() / (pitch * (1.0 - spread))


# Copies that start together are only louder, and a crowd's would clip.
func _likeness() -> Variant:
	return [stream, volume, pitch, bus]


func _play() -> void:
	if _steady_until == INF:
		return
	_steady_until = INF
	if _player == null:
		_player = AudioStreamPlayer.new()
		_player.max_polyphony = 4
		add_child(_player, false, Node.INTERNAL_MODE_BACK)
	if _player.stream != stream:
		_player.stream = stream
	_player.bus = bus
	_player.volume_db = linear_to_db(maxf(0.0001, volume * minf(2.0, _strength)))
	_player.pitch_scale = pitch * (1.0 + spread * _chance(_generator, 0))
	# It is late only if it has taken over from a copy.
	_player.play(0.0 if _age <= _delta else _age * _player.pitch_scale)
