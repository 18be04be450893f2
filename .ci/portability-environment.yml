# The main environment's headers would hide those of the oneTBB that is built here.
name: ember-portability
channels:
  - conda-forge
  - nodefaults
dependencies:
  - xsimd=14
  - fmt=12
  - libboost-headers=1
