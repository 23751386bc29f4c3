## 100,000 spinning, shrinking leaves of 4 by 4 pixels, as each of Godot's two kinds of particles.
extends RefCounted

# The names that the two kinds share.
const MOTION: Dictionary = {
	"spread": 20.0,
	"initial_velocity_min": 40.0,
	"initial_velocity_max": 40.0,
	"angle_max": 720.0,
	"angular_velocity_min": -720.0,
	"angular_velocity_max": 720.0,
	"color": Color.GREEN,
}


static func on_gpu() -> Node2D:
	var process: ParticleProcessMaterial = ParticleProcessMaterial.new()
	process.gravity = Vector3.ZERO
	process.emission_shape = ParticleProcessMaterial.EMISSION_SHAPE_BOX
	process.emission_box_extents = Vector3(600, 340, 0)
	process.scale_curve = CurveTexture.new()
	process.scale_curve.curve = _shrinking()
	var particles: GPUParticles2D = GPUParticles2D.new()
	particles.process_material = process
	return _set_up(particles, process)


static func on_cpu() -> Node2D:
	var particles: CPUParticles2D = CPUParticles2D.new()
	particles.gravity = Vector2.ZERO
	particles.emission_shape = CPUParticles2D.EMISSION_SHAPE_RECTANGLE
	particles.emission_rect_extents = Vector2(600, 340)
	particles.scale_amount_curve = _shrinking()
	return _set_up(particles, particles)


static func _set_up(particles: Node2D, process: Object) -> Node2D:
	for property: String in MOTION:
		process.set(property, MOTION[property])
	var leaf: Image = Image.create_empty(4, 4, false, Image.FORMAT_RGBA8)
	leaf.fill(Color.WHITE)
	particles.texture = ImageTexture.create_from_image(leaf)
	particles.amount = 100_000
	particles.fixed_fps = 0
	particles.position = Vector2(620, 360)
	return particles


static func _shrinking() -> Curve:
	var curve: Curve = Curve.new()
	curve.add_point(Vector2(0, 1))
	curve.add_point(Vector2(1, 0), -3.0)
	return curve
