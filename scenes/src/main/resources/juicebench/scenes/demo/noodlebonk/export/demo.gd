## The arrow keys and Space make every creature jump.
extends Node2D

const Creature: GDScript = preload("hopping_noodlebonk.gd")


func _unhandled_input(event: InputEvent) -> void:
	for action: StringName in [&"ui_left", &"ui_right", &"ui_up", &"ui_accept"]:
		if event.is_action_pressed(action):
			for creature: Creature in get_tree().get_nodes_in_group(Creature.CREATURES):
				creature.jump(creature.facing if action == &"ui_accept" else Input.get_axis(&"ui_left", &"ui_right"))
