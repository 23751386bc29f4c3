// Godot 4
shader_type canvas_item;
struct Stripe { vec3 colour; float widths[2]; };
Stripe widened(Stripe stripe) { stripe.widths[1] *= 2.0; return stripe; }
void fragment() {
	Stripe stripe = widened(Stripe(vec3(1.0, 0.5, 0.2), {0.1, 0.3}));
	COLOR = vec4(stripe.colour * step(stripe.widths[0], UV.x) * step(UV.y, stripe.widths[1]), 1.0);
}
