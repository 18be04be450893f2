# The linters. Their findings differ between major versions, so the version is fixed.
name: ember-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22
  - clang-tools=22
  - jq
  - shellcheck
