
juice_corner_STAGE STAGE_vertex(int corner, JuicePixel juice) {
	juice_corner_STAGE own;
	own.juice_uv = vec2(corner >= 2 ? 1.0 : 0.0, corner == 1 || corner == 2 ? 1.0 : 0.0);
	own.juice_vertex = juice_box.xy + juice_box.zw * own.juice_uv;
	own.juice_color = vec4(1.0);
	own.juice_point = 1.0;
// MOVING
	own.juice_vertex = (own.juice_vertex - juice_box.xy) / juice_box.zw;
	return own;
}
