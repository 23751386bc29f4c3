extends SceneTree
## Has Godot compile each shader in shaders.json. A refusal shows in the log, after that shader's mark.


func _initialize() -> void:
	for code: String in JSON.parse_string(FileAccess.get_file_as_string("res://shaders.json")):
		printerr("@@ next")
		var shader := Shader.new()
		shader.code = code
		shader.get_shader_uniform_list()
	printerr("@@ next")
	quit()
