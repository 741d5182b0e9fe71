# flatpak-builder --user --install build-flatpak packaging/org.lucie.Lucie.yaml
id: org.lucie.Lucie
runtime: org.gnome.Platform
runtime-version: '49'
sdk: org.gnome.Sdk
command: lucie
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  - --socket=pulseaudio
cleanup:
  - /include
  - /lib/liblucie.*
  - /lib/pkgconfig
modules:
  - name: lucie
    buildsystem: meson
    config-opts: [--buildtype=release, --libdir=lib, -Dtests=false]
    sources:
      - type: dir
        path: ..
        skip: [.git, build, build-bench, build-deb, build-flatpak, build-fuzz, build-install,
               build-sanitize, build-test]
