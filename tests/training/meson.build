executable(
  'train',
  'hindsight.c',
  'learner.c',
  'lesson.c',
  'probe.c',
  'reading.c',
  'tables.c',
  'train.c',
  'turn.c',
  include_directories: library_include,
  dependencies: [cardrules_static_dep, meson.get_compiler('c').find_library('m', required: false)],
  build_by_default: false,
)
