// What Godot gives both stages. The translator puts #defines before this, and after it the stage's own part, the
// shader's code, and a main() that wraps that in enter() and leave().
const float PI = 3.14159265359, TAU = 6.28318530718, E = 2.71828182846;
const bool AT_LIGHT_PASS = false;
uniform sampler2D TEXTURE;
uniform vec2 TEXTURE_PIXEL_SIZE;
uniform float TIME;
uniform vec4 MODULATE;
uniform vec2 screenSize;
uniform int fullTank; // how often loops may go round, in all
int fuel;
vec2 VERTEX, UV;
vec4 COLOR;

