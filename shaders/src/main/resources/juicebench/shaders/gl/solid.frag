#version 330 core
uniform sampler2D picture;
uniform sampler2D occlusionMap;
uniform sampler2DShadow shadowMap;
uniform float occlusion;

in vec4 uvs;
in vec3 inSunView;
in vec3 fromBlob;
flat in vec3 direct;
// Its alpha is how far the face looks up.
flat in vec4 ambient;
out vec4 result;

void main() {
    // The first UV set picks a colour. Many faces share a swatch, so it can hold no detail.
    vec3 colour = texture(picture, uvs.xy).rgb;
    // The second set gives every face a place of its own, in the baked map.
    float open = mix(1.0, texture(occlusionMap, uvs.zw).r, occlusion);
    // The round shadow under the player shows where a jump will land.
    float blob = step(fromBlob.y, 0.0) * ambient.a * (1.0 - smoothstep(0.04, 0.36, dot(fromBlob.xz, fromBlob.xz)));
    open *= 1.0 - 0.4 * blob;
    vec3 light = ambient.rgb + direct * texture(shadowMap, inSunView);
    // Blue fades last, so that corners turn cool rather than grey.
    result = vec4(colour * light * mix(vec3(0.16, 0.13, 0.3), vec3(1.0), open), 1.0);
}
