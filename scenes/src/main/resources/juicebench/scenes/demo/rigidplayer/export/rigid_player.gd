## A player with real weight, after Pandaqi's devlog for Package Party. This file is CC0.
## It sets only the horizontal velocity, so the engine still handles falling, and seesaws still tip.
extends RigidBody3D

# A surface is a floor if its normal points up by more than this.
const FLOOR_NORMAL: float = 0.6
# On a steeper slope, a push into the surface would shove a loose crate along for ever.
const STEEPEST_HELD: float = 0.9
const LEAVING_SPEED: float = 1.5

## In metres a second.
@export var walk_speed: float = 5.5
## How high a jump peaks, in metres, whatever the gravity.
@export var jump_height: float = 1.6
## On the player alone, in m/s². It takes the place of the project's.
@export var gravity: float = 39.2
## In degrees a second.
@export var turn_rate: float = 900.0
## How long after walking off a ledge a jump still works, in seconds.
@export var coyote_time: float = 0.1
## How long a press waits for the landing, in seconds.
@export var jump_buffer: float = 0.12
## Tiny, so that walls never catch the body.
@export_range(0.0, 1.0, 0.001) var friction: float = 0.001
## Adds the velocity of the body underfoot.
@export var rides_platforms: bool = true
## Turn it off to steer from your own code, through walk and jump().
@export var reads_keys: bool = true
## Up walks away from the camera. Without it, up is along -z.
@export var keys_follow_camera: bool = false

## The way to walk: level, and of length 0 to 1.
var walk: Vector3 = Vector3.ZERO
var grounded: bool = false

# It lasts through a jump, so that the player comes down on the platform that they left.
var _carry: Vector3 = Vector3.ZERO
var _since_ground: float = INF
var _since_press: float = INF


func _ready() -> void:
	lock_rotation = true
	can_sleep = false
	custom_integrator = true
	contact_monitor = true
	max_contacts_reported = 8
	physics_material_override = PhysicsMaterial.new()
	physics_material_override.friction = friction


func jump() -> void:
	_since_press = 0.0


func _physics_process(_delta: float) -> void:
	if reads_keys:
		var keys: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
		walk = Vector3(keys.x, 0.0, keys.y).rotated(Vector3.UP, _view_yaw())
		if Input.is_action_just_pressed("ui_accept"):
			jump()


func _integrate_forces(state: PhysicsDirectBodyState3D) -> void:
	var contact: int = _floor_contact(state)
	var up: Vector3 = Vector3.UP
	grounded = contact >= 0
	_since_ground += state.step
	if contact >= 0:
		_since_ground = 0.0
		_carry = state.get_contact_collider_velocity_at_position(contact)
		# Gravity presses straight into a slope, down which a body with no friction would otherwise creep.
		if state.get_contact_local_normal(contact).y >= STEEPEST_HELD:
			up = state.get_contact_local_normal(contact)

	var velocity: Vector3 = walk * walk_speed + (_carry if rides_platforms else Vector3.ZERO)
	velocity.y = state.linear_velocity.y
	if _since_ground <= coyote_time + 1e-6 and _since_press <= jump_buffer + 1e-6:
		# A step's gravity comes before the body moves, which loses half a step of it.
		velocity.y = sqrt(2.0 * gravity * jump_height) + gravity * state.step / 2.0 + maxf(0.0, _carry.y)
		up = Vector3.UP
		_since_ground = INF
		_since_press = INF
	_since_press += state.step
	state.linear_velocity = velocity - up * gravity * state.step

	if walk != Vector3.ZERO:
		var yaw: float = rotate_toward(
				state.transform.basis.get_euler().y, atan2(walk.x, walk.z), deg_to_rad(turn_rate) * state.step)
		state.transform.basis = Basis(Vector3.UP, yaw)


# Near the world's own lines it is along them, so that a plank is easy to follow.
func _view_yaw() -> float:
	var camera: Camera3D = get_viewport().get_camera_3d()
	var yaw: float = camera.global_rotation.y if keys_follow_camera and camera != null else 0.0
	return snappedf(yaw, PI / 2.0) if absf(yaw - snappedf(yaw, PI / 2.0)) <= deg_to_rad(15.0) else yaw


# The most level one that the player is not just leaving, or -1.
func _floor_contact(state: PhysicsDirectBodyState3D) -> int:
	var best: int = -1
	var most_level: float = FLOOR_NORMAL
	for contact: int in state.get_contact_count():
		var normal: Vector3 = state.get_contact_local_normal(contact)
		var leaving: float = (state.linear_velocity - state.get_contact_collider_velocity_at_position(contact)).dot(normal)
		if normal.y > most_level and leaving < LEAVING_SPEED:
			best = contact
			most_level = normal.y
	return best
