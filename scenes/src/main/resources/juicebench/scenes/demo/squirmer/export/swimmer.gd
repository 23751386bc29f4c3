## A head that always goes forwards, and steers towards a goal no faster than it can turn. This file is CC0.
extends RefCounted

## Shares for each 1/60 s.
const STEERING: float = 0.14
const TURN_EASING: float = 0.3
const SPEED_EASING: float = 0.09

## In the world.
var x: float = 0.0
var y: float = 0.0
## In degrees, clockwise from the right.
var heading: float = 0.0
## In pixels a second.
var speed: float = 0.0
## In degrees for each 1/60 s.
var turn: float = 0.0


## Aims [param veer] degrees beside the goal. The turn rate is in degrees a second.
func swim(goal: Vector2, veer: float, wanted_speed: float, turn_rate: float, delta: float) -> void:
	var ticks: float = 60.0 * delta
	var error: float = wrapf(rad_to_deg(atan2(goal.y - y, goal.x - x)) - heading, -180.0, 180.0) + veer
	var wanted_turn: float = clampf(STEERING * error, -turn_rate / 60.0, turn_rate / 60.0)
	turn = lerpf(wanted_turn, turn, pow(1.0 - TURN_EASING, ticks))
	heading += turn * ticks
	speed = lerpf(wanted_speed, speed, pow(1.0 - SPEED_EASING, ticks))
	x += cos(deg_to_rad(heading)) * speed * delta
	y += sin(deg_to_rad(heading)) * speed * delta


## For a head that the game moves. It faces away from its neck, and can swim on from there.
func be_dragged(to_x: float, to_y: float, neck: Vector2, delta: float) -> void:
	var ahead: Vector2 = Vector2(to_x, to_y) - neck
	var turned: float = 0.0 if ahead.length() < 0.01 else wrapf(rad_to_deg(ahead.angle()) - heading, -180.0, 180.0)
	heading += turned
	turn = turned / (60.0 * delta)
	speed = Vector2(to_x - x, to_y - y).length() / delta
	x = to_x
	y = to_y
