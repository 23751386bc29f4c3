## Chains pinned to both sides of the head. Each tip gropes after a point that circles near the end of its reach.
## Lengths are in the pixels of the stock parts. Delete the node to do without them. This file is CC0.
extends Node

const Chain: GDScript = preload("chain.gd")
const Painter: GDScript = preload("painter.gd")

const LINKS: int = 12
const SETTLING_TICKS: int = 30

## How many are on each side.
@export_range(0, 6) var count: int = 2
@export_range(15.0, 140.0, 0.1, "or_greater") var length: float = 54.0
## How often each gropes to and fro in a second.
@export_range(0.0, 3.0, 0.01, "or_greater") var rate: float = 0.9
## From the middle of the head. The other side mirrors it.
@export var root: Vector2 = Vector2(-6, 20)
@export var color: Color = Color.WHITE
@export var bead: Texture2D

var _chains: Array[Chain] = []
var _cycles: float = 0.0


## In the world. Joint 0 is the tip, and joint 12 is pinned.
func joint(tentacle: int, index: int) -> Vector2:
	return _chains[tentacle].joint(index)


## The next step grows them afresh.
func clear() -> void:
	_chains.clear()
	_cycles = 0.0


## They have the momentum of the body.
func step(head: Transform2D, body: Chain, delta: float) -> void:
	if _chains.size() != 2 * count:
		_chains.clear()
		for each: int in 2 * count:
			_chains.append(Chain.new())
			_chains[each].resize(LINKS, head.origin.x, head.origin.y)
		# New ones would otherwise start as straight spokes.
		for tick: int in SETTLING_TICKS:
			_grope(head, body, 1.0 / 60.0)
	_grope(head, body, delta)


## An inked row of beads goes first, so that the outline runs round them all.
func draw(painter: Painter, size: float) -> void:
	for chain: Chain in _chains:
		for ink: bool in [true, false]:
			for half: int in 2 * LINKS + 1:
				var at: Vector2 = chain.joint(half >> 1).lerp(chain.joint((half + 1) >> 1), 0.5)
				var girth: float = 0.8 * size * lerpf(0.3, 1.0, half / (2.0 * LINKS)) + (0.2 if ink else 0.0)
				var placed: Transform2D = Transform2D(0.0, Vector2.ONE * girth * painter.pixel, 0.0, at)
				painter.picture(bead, placed, Painter.INK if ink else color)


func _grope(head: Transform2D, body: Chain, delta: float) -> void:
	_cycles += rate * delta
	for each: int in _chains.size():
		var side: int = 1 if each % 2 == 0 else -1
		var pair: int = each >> 1
		var rank: float = (pair + 0.5) / count
		var reach: float = length * (0.85 + 0.3 * rank)
		var phase: float = fmod(360.0 * _cycles * (1.0 + 0.13 * pair) + 137.0 * each, 360.0)
		var pin: Vector2 = Vector2(root.x + 8.0 - 16.0 * rank, side * root.y)
		var sweep: Vector2 = Vector2.from_angle(deg_to_rad(side * (62.0 + 78.0 * rank))) * 0.74 * reach
		var circling: Vector2 = Vector2.from_angle(deg_to_rad(side * phase)) * 0.3 * reach
		var chain: Chain = _chains[each]
		chain.link = reach * head.x.length() / LINKS
		chain.momentum = body.momentum
		chain.pull_only = body.pull_only
		chain.step_tethered(head * (pin + sweep + circling), head * pin, delta)
