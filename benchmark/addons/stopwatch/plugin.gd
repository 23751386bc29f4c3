@tool
extends EditorPlugin


func _enter_tree() -> void:
	await RenderingServer.frame_post_draw
	# To stderr, which is not buffered.
	if OS.has_environment("STOPWATCH"):
		printerr("first frame")
