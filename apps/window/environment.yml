# ./ember window creates this environment in build/window-env.
name: ember-window
channels:
  - conda-forge
  - nodefaults
dependencies:
  - sdl3=3
