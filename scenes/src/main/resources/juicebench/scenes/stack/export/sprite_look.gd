## Draws a sprite with the merged material while a look shows. This file is CC0.
## It tells only the renderer, so the sprite's material property stays the game's. A shader that the sprite already has
## runs first, on a copy of the frame in a small viewport, and the looks read that.
extends RefCounted

const Pose: GDScript = preload("pose.gd")
const SpriteFrame: GDScript = preload("sprite_frame.gd")
## Room for the sprite's own shader to draw beyond the frame, in pixels.
const PADDING: Vector2 = Vector2(16.0, 16.0)
const BLEND_MODES: Array[String] = ["", "blend_add", "blend_sub", "blend_mul", ""]

var _holder: Node
var _pose: Pose
var _plain: Shader
var _own_frame: SpriteFrame = SpriteFrame.new()
var _worn: bool = false
var _watching: bool = false
var _under: Material
var _sheet: Texture2D
var _viewport: SubViewport
var _copy: Sprite2D


func _init(holder: Node, pose: Pose) -> void:
	_holder = holder
	_pose = pose
	_plain = pose.material.shader


## How the sprite reads its picture, as a CanvasItem's filter.
static func filter_of(sprite: CanvasItem) -> CanvasItem.TextureFilter:
	var item: CanvasItem = sprite
	while item != null and item.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		item = item.get_parent() as CanvasItem
	if item != null:
		return item.texture_filter
	var usual: Viewport.DefaultCanvasItemTextureFilter = sprite.get_viewport().canvas_item_default_texture_filter
	var nearest: bool = usual in [Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST,
			Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST_WITH_MIPMAPS]
	return CanvasItem.TEXTURE_FILTER_NEAREST if nearest else CanvasItem.TEXTURE_FILTER_LINEAR


## Follows the sprite's frames while anything plays or shows, and not at rest.
func watch(playing: bool) -> void:
	var wanted: bool = playing or _pose.looks > 0
	if wanted and not _watching:
		_pose.sprite.draw.connect(_on_draw)
		_own_frame.sheet = null
		_pose.read_frame()
	elif _watching and not wanted:
		_pose.sprite.draw.disconnect(_on_draw)
	_watching = wanted


func update() -> void:
	_pose.look_changed = false
	if _pose.looks > 0 and not _worn:
		_put_on()
	elif _worn and _pose.looks == 0:
		_take_off()
	_read()
	watch(_holder.is_processing())


func close() -> void:
	_pose.looks = 0
	update()
	if _viewport != null:
		_viewport.queue_free()


func _put_on() -> void:
	var sprite: Node2D = _pose.sprite
	_worn = true
	_under = _own_material()
	var shader: Shader = _plain if _under == null else _with_modes(_modes_of(_under))
	# Setting it has Godot list its uniforms again.
	if _pose.material.shader != shader:
		_pose.material.shader = shader
	var smooth: bool = filter_of(sprite) in [CanvasItem.TEXTURE_FILTER_LINEAR,
			CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS, CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS_ANISOTROPIC]
	_pose.material.set_shader_parameter(&"juice_smooth", smooth)
	_pose.material.set_shader_parameter(&"juice_premultiplied", _under is ShaderMaterial)
	_pose.material.set_shader_parameter(&"juice_margin", PADDING.x if _under is ShaderMaterial else 0.0)
	RenderingServer.canvas_item_set_use_parent_material(sprite.get_canvas_item(), false)
	RenderingServer.canvas_item_set_material(sprite.get_canvas_item(), _pose.material.get_rid())


func _take_off() -> void:
	var sprite: Node2D = _pose.sprite
	_worn = false
	RenderingServer.canvas_item_set_use_parent_material(sprite.get_canvas_item(), sprite.use_parent_material)
	RenderingServer.canvas_item_set_material(sprite.get_canvas_item(), sprite.material.get_rid() if sprite.material else RID())
	if _viewport != null:
		_viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED


func _on_draw() -> void:
	_own_frame.sheet = null
	_read()


func _read() -> void:
	_pose.read_frame()
	var frame: SpriteFrame = _pose.frame
	if not _worn or frame.sheet == null:
		return
	if _own_material() != _under:
		_take_off()
		_put_on()
	var drawn: SpriteFrame = frame
	if _pose.shown_frame >= 0:
		if _own_frame.sheet == null:
			_own_frame.read(_pose.sprite, &"", -1)
		drawn = frame if _own_frame.sheet == null else _own_frame
	var material: ShaderMaterial = _pose.material
	material.set_shader_parameter(&"juice_middle", drawn.region.get_center() / drawn.sheet.get_size())
	material.set_shader_parameter(&"juice_box", _vector_of(frame.box))
	if _under is ShaderMaterial:
		_draw_under(frame)
		_read_from(_viewport.get_texture(), Rect2(Vector2.ZERO, _viewport.size), -PADDING)
	else:
		_read_from(frame.sheet, frame.region, frame.trim)


func _read_from(sheet: Texture2D, region: Rect2, trim: Vector2) -> void:
	if sheet != _sheet:
		_sheet = sheet
		_pose.material.set_shader_parameter(&"juice_sheet", sheet)
	_pose.material.set_shader_parameter(&"juice_region", _vector_of(region))
	_pose.material.set_shader_parameter(&"juice_trim", trim)


func _draw_under(frame: SpriteFrame) -> void:
	if _viewport == null:
		_viewport = SubViewport.new()
		_viewport.transparent_bg = true
		_viewport.disable_3d = true
		_copy = Sprite2D.new()
		_copy.centered = false
		_copy.region_enabled = true
		_viewport.add_child(_copy)
		_holder.add_child(_viewport, false, Node.INTERNAL_MODE_BACK)
	var corner: Vector2 = frame.box.abs().position
	_viewport.size = Vector2i(frame.box.size.abs().ceil() + 2.0 * PADDING)
	_viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	_copy.material = _under
	_copy.texture_filter = filter_of(_pose.sprite)
	_copy.texture_repeat = _pose.sprite.texture_repeat
	_copy.texture = frame.sheet
	_copy.region_rect = frame.region
	_copy.offset = corner + frame.trim
	_copy.position = PADDING - corner
	for uniform: Dictionary in _pose.sprite.get_property_list():
		var property: String = uniform["name"]
		if property.begins_with("instance_shader_parameters/"):
			_copy.set(property, _pose.sprite.get(property))


func _own_material() -> Material:
	var item: CanvasItem = _pose.sprite
	while item.use_parent_material and item.get_parent() is CanvasItem:
		item = item.get_parent() as CanvasItem
	return item.material


# How the sprite's own material blends and is lit.
static func _modes_of(own: Material) -> PackedStringArray:
	var modes: PackedStringArray = []
	if own is CanvasItemMaterial:
		var plain: CanvasItemMaterial = own as CanvasItemMaterial
		modes = [BLEND_MODES[plain.blend_mode], ["", "unshaded", "light_only"][plain.light_mode]]
	elif own is ShaderMaterial and (own as ShaderMaterial).shader != null:
		var line: RegEx = RegEx.create_from_string("(?m)^\\s*render_mode([^;]*)")
		for found: RegExMatch in line.search_all((own as ShaderMaterial).shader.code):
			for mode: String in ["blend_add", "unshaded"]:
				modes.append(mode if mode in found.get_string(1) else "")
	return " ".join(modes).split(" ", false)


func _with_modes(modes: PackedStringArray) -> Shader:
	if modes.is_empty() or "\nrender_mode " in _plain.code:
		return _plain
	# On the shader itself, so that all instances share one copy.
	var key: StringName = StringName("_".join(modes))
	if not _plain.has_meta(key):
		var other: Shader = Shader.new()
		var head: String = "\nshader_type canvas_item;"
		other.code = _plain.code.replace(head, "%s render_mode %s;" % [head, ", ".join(modes)])
		_plain.set_meta(key, other)
	return _plain.get_meta(key)


static func _vector_of(box: Rect2) -> Vector4:
	return Vector4(box.position.x, box.position.y, box.size.x, box.size.y)
