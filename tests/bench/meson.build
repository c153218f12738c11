# The floor stands for this machine's limit, so it alone is built for this machine.
floor = static_library(
  'floor',
  'floor.c',
  c_args: ['-O3', '-march=native'],
  override_options: ['c_std=gnu11', 'warning_level=1'],
  build_by_default: false,
)
executable(
  'bench',
  'bench.c',
  'work.c',
  link_with: floor,
  dependencies: [cardrules_dep, dependency('threads', required: false)],
  build_by_default: false,
)
