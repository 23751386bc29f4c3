#define FROM_INCLUDE
float ring(vec2 uv) { return step(0.3, distance(uv, vec2(0.5))); }
