## Runs each workload in turn. After `--`, the argument `--seconds=S` sets how long, as it does for Juicebench.
extends Node2D

const Trees: GDScript = preload("res://trees.gd")
const Leaves: GDScript = preload("res://leaves.gd")
const Particles: GDScript = preload("res://particles.gd")
const Chain: GDScript = preload("res://chain.gd")

var _seconds: float = 2.0


func _ready() -> void:
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with("--seconds="):
			_seconds = argument.trim_prefix("--seconds=").to_float()
	var results: Dictionary = {
		"trees_1000": await _time(Trees.new()),
		"leaves_100000": minf(await _time(Leaves.on_gpu()), await _time(Leaves.on_cpu())),
		"particles_100000": minf(await _time(Particles.on_gpu()), await _time(Particles.on_cpu())),
		"chain_10000": await _time(Chain.new(false)),
		"chain_10000_tight": await _time(Chain.new(true)),
	}
	print(JSON.stringify(results, "", false))
	get_tree().quit()


func _time(workload: Node2D) -> float:
	add_child(workload)
	await _median_millis(workload)
	var millis: float = await _median_millis(workload)
	workload.free()
	return millis


# Of whole frames, unless the workload times a part of itself.
func _median_millis(workload: Node2D) -> float:
	var times: Array[int] = []
	var end: int = Time.get_ticks_usec() + int(_seconds * 1e6)
	while Time.get_ticks_usec() < end or times.size() < 3:
		var start: int = Time.get_ticks_usec()
		await get_tree().process_frame
		times.append(workload.get_meta("micros", Time.get_ticks_usec() - start))
	times.sort()
	return times[times.size() >> 1] / 1000.0
