// Godot's functions that come from extensions which some drivers lack, as Apple's does these.
#ifndef GL_ARB_derivative_control
#define dFdxCoarse dFdx
#define dFdxFine dFdx
#define dFdyCoarse dFdy
#define dFdyFine dFdy
#define fwidthCoarse fwidth
#define fwidthFine fwidth
#endif

#ifndef GL_ARB_shading_language_packing
// A half has a sign, 5 bits of exponent and 10 of fraction. The leading 1 of the fraction carries into the exponent.
uint toHalf(float number) {
    uint bits = floatBitsToUint(number);
    float size = min(abs(number), 65536.0);
    int exponent = max(int(floatBitsToUint(size) >> 23) - 127, -14);
    float steps = roundEven(size * intBitsToFloat((137 - exponent) << 23));
    return (bits >> 16 & 0x8000u) | (isnan(number) ? 0x7e00u : uint(((exponent + 14) << 10) + int(steps)));
}

float fromHalf(uint bits) {
    uint exponent = bits >> 10 & 31u;
    uint fraction = bits & 1023u;
    float size = exponent == 0u ? float(fraction) / 16777216.0
            : uintBitsToFloat((exponent == 31u ? 255u : exponent + 112u) << 23 | fraction << 13);
    return (bits & 0x8000u) == 0u ? size : -size;
}

uint toHalves(vec2 pair) { return toHalf(pair.x) | toHalf(pair.y) << 16; }
vec2 fromHalves(uint bits) { return vec2(fromHalf(bits & 0xffffu), fromHalf(bits >> 16)); }

uint toShorts(vec2 pair) {
    uvec2 shorts = uvec2(ivec2(round(clamp(pair, -1.0, 1.0) * 32767.0)));
    return (shorts.x & 0xffffu) | shorts.y << 16;
}

vec2 fromShorts(uint bits) { return max(vec2(ivec2(uvec2(bits << 16, bits)) >> 16) / 32767.0, -1.0); }

#define packHalf2x16 toHalves
#define unpackHalf2x16 fromHalves
#define packSnorm2x16 toShorts
#define unpackSnorm2x16 fromShorts
#endif

