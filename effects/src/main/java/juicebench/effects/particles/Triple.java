package juicebench.effects.particles;

import juicebench.effects.player.Vector3;

/** Three numbers that change in place, so that a step in 3D allocates nothing. */
final class Triple {
    double x;
    double y;
    double z;

    Triple set(double across, double down, double deep) {
        x = across;
        y = down;
        z = deep;
        return this;
    }

    Triple set(Vector3 other) {
        return set(other.x(), other.y(), other.z());
    }

    Triple set(Triple other) {
        return set(other.x, other.y, other.z);
    }

    Triple add(Triple other, double times) {
        return set(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    Triple scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    Triple cross(Triple other) {
        return set(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** One with no length stays so. */
    Triple resize(double length) {
        double now = length == 0 ? 0 : length();
        return scale(now > 0 ? length / now : 0);
    }

    /** As a direction of the emitter's is in the world. */
    Triple turnBy(ParticleEmitter.Place place) {
        return set(place.xx() * x + place.xy() * y, place.yx() * x + place.yy() * y, z);
    }

    /** As a point of the emitter's is in the world. */
    Triple moveBy(ParticleEmitter.Place place) {
        return turnBy(place).set(x + place.x(), y + place.y(), z);
    }
}
