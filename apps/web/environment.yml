# ./ember web creates this environment in build/web-env. conda-forge's Emscripten 4.0.9 cannot link
# an optimised build.
name: ember-web
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  - cmake=4
  - ninja
  - xsimd=14
  - fmt=12
