## A creature that is drawn small and in key colours, and shown through the palette and outline shaders.
## Move this node, but turn it through body_angle, so that its pixels stay square. This file is CC0.
extends Node2D

const Eyes: GDScript = preload("eyes.gd")

## In degrees, clockwise.
@export_range(-180.0, 180.0, 0.1) var body_angle: float = 0.0
## Faces left.
@export var mirrored: bool = false

@onready var _body: Node2D = %Body
@onready var _eyes: Eyes = %Eyes
@onready var _size: float = _body.scale.y


func jump() -> void:
	_eyes.jump()


## For a hit on a barrier.
func bump() -> void:
	_eyes.bump()


func _physics_process(_delta: float) -> void:
	_body.rotation_degrees = body_angle
	_body.scale = Vector2(-_size if mirrored else _size, _size)
