// What Godot gives both stages. The translator puts #defines before this, and after it the stage's own part, the
// shader's code, and a main() that wraps that in enter() and leave().
const float PI = 3.14159265359, TAU = 6.28318530718, E = 2.71828182846;
const bool AT_LIGHT_PASS = false;
uniform sampler2D TEXTURE;
uniform vec2 TEXTURE_PIXEL_SIZE;
uniform float TIME;
uniform vec4 MODULATE;
uniform vec4 REGION_RECT; // the part of TEXTURE that is drawn, in UV
uniform vec2 screenSize;
vec2 VERTEX, UV;
vec4 COLOR;

// LoopTrial draws just what has had a loop cut short: PIXELS as they are, or CORNERS as points.
const int PIXELS = 1, CORNERS = 2;
uniform int trial;
uniform int fullTank; // how often loops may go round, in all
int fuel, lastLoop;

// Whether the loop on this line may go round again.
bool burn(int line) {
    lastLoop = fuel < 0 ? lastLoop : line;
    return --fuel >= 0;
}

// Mesa's software renderer also has a limit, which neighbouring pixels share. Past it, no loop gets a second round.
bool driverStoppedLoops() {
    int rounds = 0;
    while (rounds <= trial) {
        rounds++;
    }
    return rounds <= trial;
}

