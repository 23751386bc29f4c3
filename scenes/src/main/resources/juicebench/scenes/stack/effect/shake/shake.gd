## Camera shake, after The Shaggy Dev's "Better screen shake", and Squirrel Eiserloh's trauma. This file is CC0.
extends "effect.gd"

## Noise follows a smooth path, and random jumps 60 times a second. With trauma, hits add up.
@export_enum("noise", "random", "trauma") var mode: String = "noise"
## What a hit starts at, in the art's pixels.
@export_range(0.0, 60.0, 0.1, "or_greater") var strength: float = 12.0
## Each 1/60 s takes decay / 60 of the strength.
@export_range(0.1, 59.0, 0.01) var decay: float = 9.0
## How fast the cursor moves through the noise.
@export_range(0.0, 100.0, 0.1, "or_greater") var speed: float = 30.0
## What a hit adds, up to 1 in all. The camera shakes by the square of it.
@export_range(0.0, 1.0, 0.01) var trauma: float = 0.7
## How much trauma it loses in a second.
@export_range(0.05, 5.0, 0.01, "or_greater") var fall: float = 1.5

var _noise: FastNoiseLite = FastNoiseLite.new()
var _generator: RandomNumberGenerator = RandomNumberGenerator.new()
var _trauma: float = 0.0
var _by_trauma: bool = false
var _at_random: bool = false
# The logarithm of what is left after a second.
var _fading: float = 0.0


# It is over at a hundredth of its strength.
func _length() -> float:
	return 1.0 / fall if mode == "trauma" else log(0.01) / (60.0 * log(1.0 - decay / 60.0))


func _likeness() -> Variant:
	return [mode, strength, decay, speed, trauma, fall]


func _start() -> void:
	_noise.seed = random_seed
	_noise.frequency = 0.285
	_noise.fractal_octaves = 3
	_by_trauma = mode == "trauma" and event != &""
	_at_random = mode == "random"
	_fading = 0.0 if event == &"" else 60.0 * log(1.0 - decay / 60.0)
	# A hit may come within a frame.
	_trauma = minf(1.0, maxf(0.0, _trauma - fall * maxf(0.0, _delta - _age)) + trauma * _strength)


func _play() -> void:
	var level: float = _strength * exp(_fading * _age)
	if _by_trauma:
		_trauma = maxf(0.0, _trauma - fall * minf(_delta, _age))
		level = _trauma * _trauma
	if _at_random:
		var draw: int = 3 * int((_age + ROUNDING) * 60.0)
		_pose.camera += Vector2(_chance(_generator, draw), _chance(_generator, draw + 1)) * (level * strength)
	else:
		var cursor: float = _count % 100 * 37.0 + _age * speed
		_pose.camera += Vector2(_noise.get_noise_2d(1.0, cursor), _noise.get_noise_2d(201.0, cursor)) * (level * strength)


func _rest() -> void:
	_trauma = 0.0
