package juicebench.scenes.preset;

import juicebench.scenes.document.Scene;

/** A scene whose presets have other fields than a built-in scene's. */
public interface HasPresetFormat extends Scene {
    PresetFormat format();
}
