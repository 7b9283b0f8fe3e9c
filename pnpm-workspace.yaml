packages:
  - packages/*
  - apps/*
  - bench
  - examples
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
patchedDependencies:
  ink@6.8.0: patches/ink@6.8.0.patch
