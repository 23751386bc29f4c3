int INSTANCE_ID;
vec4 INSTANCE_CUSTOM;
const vec4 CUSTOM0 = vec4(0.0), CUSTOM1 = vec4(0.0);
const mat4 EXTRA_MATRIX = mat4(1.0);
mat4 CANVAS_MATRIX, MODEL_MATRIX, WORLD_MATRIX, SCREEN_MATRIX, PROJECTION_MATRIX;
int VERTEX_ID;
float POINT_SIZE;

uniform vec4 quad; // left, top, width and height, in the node's own pixels
uniform vec4 node; // its position, and the diagonal of its matrix
uniform vec2 skew; // the other diagonal, which is zero unless it is turned or sheared
uniform vec4 viewAxes; // from the world to the screen, as a camera sees it
uniform vec2 viewOrigin;
uniform vec4 held; // the part of the screen that the target holds
uniform bool isInstanced; // as particles are
layout(location = 0) in vec4 instanceAxes;
layout(location = 1) in vec4 instancePlace; // its position, and its id
layout(location = 2) in vec4 instanceColour;
layout(location = 3) in vec4 instanceCustom;
vec4 placed; // node and skew, with the instance's own transform
vec2 placedSkew;
out vec2 uv, place;
out vec4 colour;
#ifdef HAS_LOOPS
flat out int cornersLoop;
#endif

void enter() {
    fuel = fullTank;
    lastLoop = 0;
    mat2 axes = mat2(node.z, skew.y, skew.x, node.w);
    vec2 origin = isInstanced ? axes * instancePlace.xy + node.xy : node.xy;
    axes = isInstanced ? axes * mat2(instanceAxes) : axes;
    placed = vec4(origin, axes[0].x, axes[1].y);
    placedSkew = vec2(axes[1].x, axes[0].y);
    INSTANCE_ID = isInstanced ? int(instancePlace.z) : 0;
    INSTANCE_CUSTOM = isInstanced ? instanceCustom : vec4(0.0);
    MODEL_MATRIX = mat4(axes[0], 0, 0, axes[1], 0, 0, 0, 0, 1, 0, origin, 0, 1);
    CANVAS_MATRIX = mat4(viewAxes.xy, 0, 0, viewAxes.zw, 0, 0, 0, 0, 1, 0, viewOrigin, 0, 1);
    WORLD_MATRIX = MODEL_MATRIX;
    SCREEN_MATRIX = mat4(2.0 / screenSize.x, 0, 0, 0, 0, 2.0 / screenSize.y, 0, 0, 0, 0, 1, 0, -1, -1, 0, 1);
    PROJECTION_MATRIX = mat4(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1) * SCREEN_MATRIX;
    // As each Godot splits the quad, which decides the diagonal, and the corner that a flat varying comes from.
#if GODOT == 3
    const int corners[6] = int[6](0, 1, 2, 0, 2, 3);
#else
    const int corners[6] = int[6](0, 2, 1, 3, 2, 0);
#endif
    VERTEX_ID = corners[gl_VertexID];
    POINT_SIZE = 1.0;
    UV = vec2(VERTEX_ID >> 1, (VERTEX_ID + 1) >> 1 & 1);
    VERTEX = quad.xy + quad.zw * UV;
    UV = REGION_RECT.xy + REGION_RECT.zw * UV;
#ifdef MODE_world_vertex_coords
    VERTEX = VERTEX * placed.zw + placed.xy + VERTEX.yx * placedSkew;
#endif
    COLOR = GODOT == 3 ? vec4(1.0) : isInstanced ? MODULATE * instanceColour : MODULATE;
}

void leave() {
#if !defined(MODE_skip_vertex_transform) && !defined(MODE_world_vertex_coords)
    VERTEX = VERTEX * placed.zw + placed.xy + VERTEX.yx * placedSkew;
#endif
    VERTEX = mat2(viewAxes) * VERTEX + viewOrigin;
    uv = UV;
    colour = COLOR;
    place = VERTEX;
    gl_Position = vec4((VERTEX - held.xy) * (2.0 / held.zw) - 1.0, 0.0, 1.0);
#if GODOT == 3
    gl_Position.y = -gl_Position.y;
#endif
#ifdef HAS_LOOPS
    cornersLoop = lastLoop;
    if (trial == CORNERS) {
        gl_Position = vec4(fuel < 0 || driverStoppedLoops() ? 0.125 : 2.0, 0.125, 0.0, 1.0);
    }
#endif
}
