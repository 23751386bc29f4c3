## A creature's look: drawn small and in key colours, and shown through the palette and outline shaders.
## Move this node, but turn it through body_angle, so that its pixels stay square. This file is CC0.
extends Node2D

const Bones: GDScript = preload("bones.gd")
const Eyes: GDScript = preload("eyes.gd")
const Horn: GDScript = preload("horn.gd")
const Poses: GDScript = preload("poses.gd")
const Sparks: GDScript = preload("sparks.gd")

## How many of the game's pixels one of the small target's covers.
const PIXEL: int = 2
const COATS: int = 4
const SQUASH_SECONDS: float = 10.0 / 60.0

## In degrees, clockwise.
@export_range(-180.0, 180.0, 0.1) var body_angle: float = 0.0
## Faces left.
@export var mirrored: bool = false
## Only on the ground does it come to rest from a wiggle.
@export var grounded: bool = true
## Which of the palette's colours it wears.
@export_range(0, 3) var coat: int = 0
## A squash, stars and dust.
@export var bonks: bool = true
## At this speed, its eyes look all the way to where it is going.
@export var gaze_speed: float = 200.0
## The body's, by which a squash is kept against what it hit.
@export var thickness: float = 34.0

## In pixels a second. The eyes follow it.
var velocity: Vector2 = Vector2.ZERO

var _hit_axis: Vector2 = Vector2.UP
var _hit_share: float = 0.0
var _since_hit: float = SQUASH_SECONDS
# Where each horn stands on the body at rest.
var _roots: Dictionary = {}

@onready var _body: Node2D = %Body
@onready var _squash: Node2D = %Squash
@onready var _skin: Polygon2D = %Skin
@onready var _bones: Bones = %Bones
@onready var _poses: Poses = %Poses
@onready var _eyes: Eyes = %Eyes
@onready var _sparks: Sparks = %Sparks
@onready var _size: float = _body.scale.y
@onready var _middle: Vector2 = _body.position
@onready var _face: Vector2 = _eyes.position
@onready var _angle_was: float = body_angle


func _ready() -> void:
	for part: Node in _body.get_children():
		if part is Horn:
			_roots[part] = (part as Horn).position
			# The body turns it, and so does the skin at its root.
			part.set_physics_process(false)


## Goes to the other wiggle, and may look happy.
func jump() -> void:
	_poses.jump()
	_eyes.jump()


## For a hit on a barrier, which may surprise it.
func bump() -> void:
	_eyes.bump()


## Takes share of its length along push, for a moment.
func squash(push: Vector2, share: float) -> void:
	_hit_axis = push.normalized()
	_hit_share = share if bonks else 0.0
	_since_hit = 0.0


## From a global point, where something pushed it that way.
func throw_stars(point: Vector2, push: Vector2) -> void:
	if bonks:
		_sparks.stars(point, push)


## From a global point on the ground.
func raise_dust(point: Vector2) -> void:
	if bonks:
		_sparks.dust(point)


func _physics_process(delta: float) -> void:
	var facing: float = -1.0 if mirrored else 1.0
	var turn: float = wrapf(body_angle - _angle_was, -180.0, 180.0)
	_angle_was = body_angle
	_body.rotation_degrees = body_angle
	_body.scale = Vector2(facing * _size, _size)
	_flatten()
	_since_hit += delta
	_poses.step(grounded, body_angle, delta)
	_bones.centre()
	_skin.texture_offset.y = float(coat % COATS * _skin.texture.get_height()) / COATS
	for horn: Horn in _roots:
		var root: Transform2D = _bones.carry(_roots[horn])
		horn.frame = coat % COATS
		horn.position = _squash.transform * root.origin
		horn.follow(turn, root.get_rotation(), facing, delta)
	_eyes.position = _squash.transform * _bones.carry(_face).origin
	_eyes.gaze = (velocity / gaze_speed + Vector2(0.6 * facing, 0.0)).limit_length(1.0)
	_sparks.place(global_transform.scaled_local(Vector2.ONE * PIXEL).translated_local(-_middle))


func _flatten() -> void:
	var share: float = _hit_share * pow(maxf(0.0, 1.0 - _since_hit / SQUASH_SECONDS), 2.0)
	var axis: Transform2D = Transform2D(_body.transform.affine_inverse().basis_xform(_hit_axis).angle(), Vector2.ZERO)
	_squash.transform = axis.scaled_local(Vector2(1.0 - share, 1.0 + share / 2.0)) * axis.inverse()
	_body.position = _middle - (_hit_axis * share * thickness * _size / 3.0).round()
