	juice_corner_STAGE first = STAGE_vertex(0, juice);
	juice_corner_STAGE own = first;
	if (juice_mix_STAGE > 0.0) {
		juice_corner_STAGE side = STAGE_vertex(1, juice);
		juice_corner_STAGE last = STAGE_vertex(2, juice);
		juice_corner_STAGE other = STAGE_vertex(3, juice);
		vec3 weights = juice_weights(at, first.juice_vertex, side.juice_vertex, last.juice_vertex);
		vec3 others = juice_weights(at, first.juice_vertex, other.juice_vertex, last.juice_vertex);
		if (juice_least(others) > juice_least(weights)) {
			weights = others;
			side = other;
		}
// BLENDING
		inside = juice_least(weights) > -0.00001;
		// Past its quad, it only carries on what an earlier look drew beyond the frame.
		if (!inside && own.juice_uv == clamp(own.juice_uv, 0.0, 1.0)) {
			return vec4(0.0);
		}
		uv = own.juice_uv;
	}
