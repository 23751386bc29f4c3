## 100,000 particles of 4 by 4 pixels with a ramp, a scale curve and damping, as each of Godot's two kinds.
extends RefCounted

const Leaves: GDScript = preload("res://leaves.gd")
# The names that the two kinds share, and what differs from the leaves.
const MOTION: Dictionary = {
	"spread": 180.0,
	"initial_velocity_max": 80.0,
	"damping_min": 20.0,
	"damping_max": 40.0,
	"angle_max": 0.0,
	"angular_velocity_min": 0.0,
	"angular_velocity_max": 0.0,
	"color": Color.WHITE,
}


static func on_gpu() -> Node2D:
	var particles: Node2D = Leaves.on_gpu()
	particles.process_material.particle_flag_disable_z = true
	particles.process_material.color_ramp = GradientTexture1D.new()
	particles.process_material.color_ramp.gradient = _gradient(Color.YELLOW, Color(1.0, 0.0, 0.0, 0.5))
	return _set_up(particles, particles.process_material)


static func on_cpu() -> Node2D:
	var particles: Node2D = Leaves.on_cpu()
	particles.color_ramp = _gradient(Color.YELLOW, Color(1.0, 0.0, 0.0, 0.5))
	return _set_up(particles, particles)


static func _set_up(particles: Node2D, process: Object) -> Node2D:
	for property: String in MOTION:
		process.set(property, MOTION[property])
	var texture: GradientTexture2D = GradientTexture2D.new()
	texture.width = 4
	texture.height = 4
	texture.gradient = _gradient(Color.WHITE, Color("#c0c0c0"))
	particles.texture = texture
	particles.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR
	particles.position = Vector2(640, 360)
	return particles


static func _gradient(from: Color, to: Color) -> Gradient:
	var gradient: Gradient = Gradient.new()
	gradient.colors = PackedColorArray([from, to])
	return gradient
