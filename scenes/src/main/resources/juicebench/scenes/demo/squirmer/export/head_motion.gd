## The teeth part slowly and snap shut, the mouth turns, and the antennae lag behind turns. This file is CC0.
extends RefCounted

const STILL_GAPE: float = 0.55
## The share of a bite that is spent opening. For the rest the teeth stay clenched.
const OPENING: float = 0.78
## A weave about the vertical must not flip the head to and fro.
const TURNED_BACK: float = 0.35

## From 0, clenched, to 1.
var gape: float = STILL_GAPE
## The mouth's turn, in degrees.
var spin: float = 0.0
## Whether a picture that is seen from the side must be mirrored, to keep its top up.
var leftwards: bool = false

var _bite: float = 0.4
var _seconds: float = 0.0
var _lag: float = 0.0
var _lag_left: float = 0.0


func face(heading: float) -> void:
	leftwards = cos(deg_to_rad(heading)) < (TURNED_BACK if leftwards else -TURNED_BACK)


## [param turned] is in degrees in this step, and the rates are for a second.
func step(held_open: bool, turned: float, bite_rate: float, spin_rate: float, delta: float) -> void:
	var ticks: float = 60.0 * delta
	_bite = OPENING if held_open else fmod(_bite + bite_rate * delta, 1.0)
	if _bite > OPENING:
		gape = maxf(0.0, gape - 0.25 * ticks)
	else:
		gape = lerpf(minf(1.0, 1.25 * _bite / OPENING), gape, pow(0.8, ticks))
	spin = fmod(spin + spin_rate * (4.0 if held_open else 1.0) * delta, 360.0)
	_seconds += delta
	_lag = clampf(_lag_left - turned, -45.0, 45.0)
	_lag_left = _lag * pow(0.93, ticks)


## The degrees that an antenna is bent at a share of its length: its lag, and a ripple that runs to its tip.
func antenna_bend(antenna: int, along: float) -> float:
	return _lag * along + 26.0 * along * sin(_seconds * (4.1 + 0.9 * antenna) - 4.0 * along + antenna)
