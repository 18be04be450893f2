# ./ember creates this environment in build/report-env, for the report and for checking its code.
name: ember-report
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - matplotlib-base=3
  - scipy=1
  - jinja2=3
  - pydantic=2
  - ruff=0.16
  - mypy=1
  - scipy-stubs
  - pytest
  - hypothesis
