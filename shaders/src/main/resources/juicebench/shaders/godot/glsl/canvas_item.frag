const vec2 POINT_COORD = vec2(0.0);
const vec4 SPECULAR_SHININESS = vec4(1.0);
uniform sampler2D SCREEN_TEXTURE, NORMAL_TEXTURE, SPECULAR_SHININESS_TEXTURE;
uniform vec2 SCREEN_PIXEL_SIZE;
uniform vec4 canvasModulate = vec4(1.0);
uniform vec4 toScreen = vec4(0.0, 0.0, 1.0, 1.0); // from the target's pixels: an offset and a scale
vec4 FRAGCOORD;
vec2 SCREEN_UV, SHADOW_VERTEX;
vec3 NORMAL, NORMAL_MAP, NORMALMAP, LIGHT_VERTEX;
float NORMAL_MAP_DEPTH, NORMALMAP_DEPTH;

in vec2 uv, place;
in vec4 colour;
out vec4 result;

#ifdef HAS_LOOPS
flat in int cornersLoop;
bool dropped;

// Stands for discard. In a trial the pixel goes on, since a loop that was cut short may be why it came here.
void drop() {
    if (trial == 0) {
        discard;
    }
    dropped = dropped || fuel >= 0;
    fuel = -1;
}
#else
void drop() { discard; }
#endif

// What Godot's Compatibility renderer answers when there is no occluder.
float texture_sdf(vec2 at) { return -16384.0; }
vec2 texture_sdf_normal(vec2 at) { return vec2(0.0); }
vec2 screen_uv_to_sdf(vec2 at) { return at * screenSize; }
vec2 sdf_to_screen_uv(vec2 at) { return at / screenSize; }

void enter() {
#ifdef HAS_LOOPS
    fuel = trial == CORNERS ? -1 : fullTank;
    lastLoop = trial == CORNERS ? cornersLoop : 0;
    dropped = false;
#endif
    UV = uv;
    VERTEX = place;
    SHADOW_VERTEX = place;
    LIGHT_VERTEX = vec3(place, 0.0);
    FRAGCOORD = vec4(toScreen.xy + toScreen.zw * gl_FragCoord.xy, gl_FragCoord.zw);
    NORMAL_MAP = NORMALMAP = vec3(0.0, 0.0, 1.0);
    NORMAL_MAP_DEPTH = NORMALMAP_DEPTH = 1.0;
    COLOR = colour;
#if GODOT == 3
    NORMAL = vec3(0.0, 0.0, 1.0);
#else
    // From a flat normal map of eight bits.
    NORMAL = vec3(1.0 / 255.0, -1.0 / 255.0, 0.99998462);
#endif
#if GODOT == 4 || !defined(USES_COLOR)
    COLOR *= texture(TEXTURE, uv);
#endif
    SCREEN_UV = FRAGCOORD.xy * SCREEN_PIXEL_SIZE;
}

void leave() {
    // Never true. It keeps Mesa's software renderer off its 8-bit path, which swaps a uniform's red and blue.
    if (fullTank < 0) {
        discard;
    }
    result = COLOR * canvasModulate;
#if GODOT == 3 && !defined(USES_MODULATE)
    result *= MODULATE;
#endif
#ifdef MODE_light_only
    discard;
#endif
#ifdef HAS_LOOPS
    if (trial != 0) {
        if ((fuel >= 0 || dropped) && !driverStoppedLoops()) {
            discard;
        }
        result = vec4(vec3(ivec3(lastLoop) >> ivec3(16, 8, 0) & 255) / 255.0, 1.0);
    }
#endif
}
