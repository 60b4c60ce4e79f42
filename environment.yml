# Everything that builds and runs Snakeway on Linux, without root. See docs/platforms.md.
name: snakeway
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - asio
  - cli11
  - flatbuffers
  - fmt
  - fontconfig
  - freetype
  - icu
  - libboost-headers
  - libraqm
  - librsvg
  - libsodium
  - libsqlite
  - libutf8proc
  - nlohmann_json
  - sfml
  - spdlog >=1.11 # older builds carry a copy of fmt that clashes with the one above
  - sqlitecpp
  - tomlplusplus
  - xorg-libx11
  - xorg-xorgproto
  # Named by the pkg-config files of the font libraries.
  - bzip2
  - expat
  - glib
  - zlib
