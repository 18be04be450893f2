# ./ember creates this environment in build/env. On Linux it adds sysroot_linux-*=2.28, without
# which the programs refuse to start on older CPUs. Plain conda cannot express that here.
name: ember
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler=2.0
  - cxx-compiler=2.0
  - cmake=4
  - ninja
  - xsimd=14
  - tbb-devel=2023
  - fmt=12
  - cli11=2
  - nlohmann_json=3
  - libpng=1.6
  - zlib
  - giflib=5.2
  - simdutf=8.2
  - libboost-headers=1
  - benchmark=1.9
  - catch2=3
  - libvterm=0.3
