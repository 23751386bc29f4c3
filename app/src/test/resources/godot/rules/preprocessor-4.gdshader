// Godot 4
shader_type canvas_item;
#define BANDS 4
#define QUANTISE(value) \
	(floor((value) * float(BANDS)) / float(BANDS))
#define JOINED(a, b) a##b
#include "shared.gdshaderinc"
void fragment() {
#if BANDS > 3 && defined(FROM_INCLUDE)
	JOINED(COL, OR) = vec4(QUANTISE(UV), ring(UV), 1.0);
#elif BANDS == 1
	this is never read
#else
	COLOR = vec4(1.0);
#endif
}
