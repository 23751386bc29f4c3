
// How much of each of a triangle's corners a point has. Outside the triangle, one of them is negative.
vec3 juice_weights(vec2 at, vec2 first, vec2 side, vec2 last) {
	mat2 edges = mat2(side - first, last - first);
	vec2 along = abs(determinant(edges)) < 0.000000001 ? vec2(-1000.0) : inverse(edges) * (at - first);
	return vec3(1.0 - along.x - along.y, along);
}

float juice_least(vec3 weights) {
	return min(weights.x, min(weights.y, weights.z));
}

vec4 juice_around(vec4 bounds, vec2 corner, vec2 margin) {
	return vec4(min(bounds.xy, corner - margin), max(bounds.zw, corner + margin));
}
