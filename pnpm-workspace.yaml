packages:
  - packages/*
  - apps/*
  - bench
  - examples
engineStrict: true
ignoredBuiltDependencies:
  - '@photostructure/sqlite'
  - esbuild
  - msgpackr-extract
patchedDependencies:
  ink@6.8.0: patches/ink@6.8.0.patch
