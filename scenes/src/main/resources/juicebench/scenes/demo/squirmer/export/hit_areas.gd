## An Area2D for each joint, as this node's children, with the head first. This file is CC0.
extends Node2D

signal area_entered(index: int, area: Area2D)
signal body_entered(index: int, body: Node2D)


func _init() -> void:
	# The body lies in the world, and must not be carried along when the head moves.
	top_level = true


func resize(count: int) -> void:
	while get_child_count() > count:
		var last: Node = get_child(-1)
		remove_child(last)
		last.queue_free()
	while get_child_count() < count:
		var index: int = get_child_count()
		var area: Area2D = Area2D.new()
		area.name = "Segment%d" % index
		area.set_meta(&"segment", index)
		area.set_meta(&"worm", get_parent())
		area.add_child(CollisionShape2D.new())
		area.area_entered.connect(_on_area_entered.bind(index))
		area.body_entered.connect(func(body: Node2D) -> void: body_entered.emit(index, body))
		add_child(area)


func fit(index: int, shape: Shape2D, placed: Transform2D, layer: int, mask: int) -> void:
	var area: Area2D = get_child(index) as Area2D
	area.transform = placed
	if area.collision_layer != layer or area.collision_mask != mask:
		area.collision_layer = layer
		area.collision_mask = mask
	(area.get_child(0) as CollisionShape2D).shape = shape


# Neighbours always overlap.
func _on_area_entered(area: Area2D, index: int) -> void:
	if area.get_parent() != self:
		area_entered.emit(index, area)
